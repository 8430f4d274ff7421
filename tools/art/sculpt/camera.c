#include "sculpt/camera.h"

Space camera_space(const Camera *camera)
{
    return space_turned(space_at(vec(0, 0, 0)), -camera->yaw, -camera->pitch, 0);
}

Vec camera_project(const Camera *camera, Vec point)
{
    Space view = camera_space(camera);
    Vec seen = space_local(&view, point);
    float zoom = camera->focal_length > 0 ? camera->focal_length / greater(-seen.z, 1) : 1;
    return vec(camera->centre_x + seen.x * zoom, camera->centre_y - seen.y * zoom, -seen.z);
}
