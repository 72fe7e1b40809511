#pragma once

namespace kiln {

/// What bricks ask of one vehicle in one tick. They wait in the service Orders<DriveOrders>.
struct DriveOrders {
    float throttle = 0.0f; ///< 1 is fully forwards.
    float steer = 0.0f;    ///< 1 is fully right.
    float brake = 0.0f;
};

} // namespace kiln
