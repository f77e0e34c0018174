#include "commands/commands.h"

#include "bake/bake.h"

bool command_bake(const Call *call, RpError *error) {
    BakeOptions options = {0};
    const Parameter parameters[] = {
        {"ASSETS", &options.assets},
        {"-o", &options.out},
        {"--depfile", &options.depfile, &(bool){false}},
        {"--verbose", NULL, &options.verbose},
    };
    return read_arguments(call, parameters, RP_LENGTH(parameters), error) &&
           bake_folder(&options, error);
}
