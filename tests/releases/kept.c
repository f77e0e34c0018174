#include "releases/kept.h"

void assert_kept(json_t *stored, json_t *now, const char *path) {
    const char *key = NULL;
    json_t *part = NULL;
    size_t index = 0;
    expect(now, "%s is lost", path);
    if (json_is_object(stored)) {
        json_object_foreach(stored, key, part) {
            assert_kept(part, json_object_get(now, key), format("%s.%s", path, key));
        }
    } else if (json_is_array(stored)) {
        json_array_foreach(stored, index, part) {
            assert_kept(part, json_array_get(now, index), format("%s[%zu]", path, index));
        }
    } else {
        expect(json_equal(stored, now), "%s has changed", path);
    }
}
