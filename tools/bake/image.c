#include "bake/image.h"

#include <reprise/math.h>

Area image_ink(const Image *image, Area area) {
    int left = INT32_MAX;
    int top = INT32_MAX;
    int right = 0;
    int bottom = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (image_at(image, x, y)[3]) {
                left = rp_min_int(left, x);
                top = rp_min_int(top, y);
                right = rp_max_int(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right ? (Area){left, top, right - left, bottom - top} : (Area){area.x, area.y};
}
