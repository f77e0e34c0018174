/* Alone in its object, which the linker takes only if the program has no definition of its own. */
#include "audio/recording.h"

RpOggDecoder *const rp_ogg_decoder = NULL;
