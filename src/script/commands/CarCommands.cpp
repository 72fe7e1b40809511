#include "script/commands/Command.h"

#include "core/world/WorldSpace.h"
#include "physics/vehicles/RayCars.h"
#include "script/commands/LayerArgument.h"

#include <algorithm>
#include <array>

// Each of these takes the chassis, and then the caller's number for the vehicle.
namespace kiln::script {
namespace cars {
namespace {

constexpr std::size_t mostWheels = 256;

int carNumberOf(const Request& request)
{
    return static_cast<int>(request.number(1, -1e9, 1e9));
}

Result<RayCar*> carOf(const Request& request)
{
    if (RayCar* car = request.world().service<RayCars>().find(carNumberOf(request)))
        return car;
    return Error{{}, "this vehicle has been removed"};
}

Result<RayWheel*> wheelOf(const Request& request)
{
    const Result<RayCar*> car = carOf(request);
    if (!car)
        return car.error();
    const double index = request.number(2);
    if (index < 0 || index >= static_cast<double>((*car)->wheels.size()))
        return Error{{}, "the vehicle has no such wheel"};
    return &(*car)->wheels[static_cast<std::size_t>(index)];
}

/// Small enough for the solver's products to stay finite.
float settingAt(const Request& request, std::size_t index)
{
    return static_cast<float>(request.number(index, -1e9, 1e9));
}

Result<Datum> addCar(const Request& request)
{
    request.world().service<RayCars>().add(carNumberOf(request), request.object(0));
    return Datum();
}

Result<Datum> removeCar(const Request& request)
{
    request.world().service<RayCars>().remove(carNumberOf(request));
    return Datum();
}

Result<Datum> maskCar(const Request& request)
{
    const Result<RayCar*> car = carOf(request);
    const Result<LayerMask> mask = car ? maskAt(request, 2) : car.error();
    if (!mask)
        return mask.error();
    (*car)->mask = *mask;
    return Datum();
}

/// With its object, mount, down, axle, length and radius.
Result<Datum> addCarWheel(const Request& request)
{
    const Result<RayCar*> car = carOf(request);
    if (!car)
        return car.error();
    if ((*car)->wheels.size() == mostWheels)
        return Error{{}, "the vehicle has too many wheels"};
    const glm::vec3 down = glm::normalize(request.vector(4));
    const glm::vec3 axle = request.vector(5) - down * glm::dot(request.vector(5), down);
    if (!(glm::length(axle) > 1e-4f) || !std::isfinite(glm::length(axle)))
        return Error{{}, "a wheel's axle has to lie across its suspension"};
    if (request.number(6) < 0 || request.number(7) < 1e-6)
        return Error{{}, "a wheel needs a radius above 0, and a suspension length that is not negative"};
    const Object object = request.object(2);
    (*car)->wheels.push_back({.object = object,
                              .mount = glm::clamp(request.vector(3), -1e6f, 1e6f),
                              .down = down,
                              .axle = glm::normalize(axle),
                              .length = settingAt(request, 6),
                              .radius = settingAt(request, 7),
                              .position = worldPosition(object),
                              .rotation = worldRotation(object)});
    return Datum();
}

Result<Datum> tuneCarWheel(const Request& request)
{
    using Setting = std::pair<std::string_view, float RayWheel::*>;
    constexpr std::array<Setting, 8> settings{{{"stiffness", &RayWheel::stiffness},
                                               {"compression", &RayWheel::compression},
                                               {"relaxation", &RayWheel::relaxation},
                                               {"friction", &RayWheel::friction},
                                               {"roll", &RayWheel::roll},
                                               {"steering", &RayWheel::steering},
                                               {"engine", &RayWheel::engine},
                                               {"brake", &RayWheel::brake}}};
    const Result<RayWheel*> wheel = wheelOf(request);
    if (!wheel)
        return wheel.error();
    const auto setting = std::ranges::find(settings, std::string_view(request.text(3)), &Setting::first);
    if (setting == settings.end())
        return Error{{}, "a wheel has no such setting"};
    (*wheel)->*(setting->second) = settingAt(request, 4);
    return Datum();
}

/// Gives [position, [w, x, y, z], radians rolled].
Result<Datum> carWheelPose(const Request& request)
{
    const Result<RayWheel*> wheel = wheelOf(request);
    if (!wheel)
        return wheel.error();
    return Datum(Datum::List{Value((*wheel)->position), wxyzOf((*wheel)->rotation), Value((*wheel)->rolled)});
}

constexpr auto table = std::to_array<Command>({
    {"add_car", "ON", addCar},
    {"remove_car", "ON", removeCar},
    {"mask_car", "ONA", maskCar},
    {"add_car_wheel", "ONOVVVNN", addCarWheel},
    {"tune_car_wheel", "ONNTN", tuneCarWheel},
    {"car_wheel_pose", "ONN", carWheelPose},
});

} // namespace
} // namespace cars

std::span<const Command> carCommands()
{
    return cars::table;
}

} // namespace kiln::script
