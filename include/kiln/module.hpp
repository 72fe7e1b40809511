// Controllers in C++20. See docs/modules.md.
//
//     KILN_CONTROLLER(jump)(kiln::module::Controller& controller) { controller.activate("hop"); }
#pragma once

#include <kiln/module.h>

#include <array>
#include <source_location>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace kiln::module {

using Place = std::source_location;

/// What Kiln refuses. Unless it is caught, it is reported with the line that asked.
struct Error : std::runtime_error {
    Error(const std::string& message, Place where) : std::runtime_error(message), place(where) {}

    Place place;
};

struct Vector {
    double x = 0, y = 0, z = 0, w = 0;
    int size = 3;

    friend Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w, a.size}; }
    friend Vector operator*(Vector a, double by) { return {a.x * by, a.y * by, a.z * by, a.w * by, a.size}; }
    friend Vector operator-(Vector a, Vector b) { return a + b * -1; }
    bool operator==(const Vector&) const = default;
};

struct Value;

class Object {
public:
    explicit Object(KilnObject handle) : m_handle(handle) {}

    KilnObject handle() const { return m_handle; }
    bool operator==(const Object&) const = default;

    /// A property.
    Value get(const std::string& name, Place place = Place::current()) const;
    void set(const std::string& name, const Value& value, Place place = Place::current()) const;
    bool has(const std::string& name, Place place = Place::current()) const;
    /// Anything else, such as "Light.color", "uniforms.tint", "name" or "velocity".
    Value field(const std::string& key, Place place = Place::current()) const;
    void setField(const std::string& key, const Value& value, Place place = Place::current()) const;

    /// In the world.
    Vector position(Place place = Place::current()) const;
    void setPosition(Vector position, Place place = Place::current()) const;

    bool isAlive(Place place = Place::current()) const;
    void end(Place place = Place::current()) const;
    /// Has an actuator act on it once, as in act("Sound", {{"file", "hit.ogg"}}).
    void act(const std::string& actuator, const std::vector<std::pair<std::string, Value>>& fields, Place place = Place::current()) const;

private:
    KilnObject m_handle;
};

using List = std::vector<Value>;

struct Value : std::variant<std::monostate, bool, std::int64_t, double, std::string, Vector, Object, List> {
    using variant::variant;

    bool isNone() const { return index() == 0; }

    /// Throws unless it is a T. A whole number passes for a double too.
    template <class T> T as(Place place = Place::current()) const
    {
        if constexpr (std::is_same_v<T, double> || std::is_same_v<T, int>) {
            if (const auto* whole = std::get_if<std::int64_t>(this))
                return static_cast<T>(*whole);
        }
        if constexpr (!std::is_same_v<T, int>) {
            if (const T* held = std::get_if<T>(this))
                return *held;
        }
        constexpr std::array kinds{"nothing", "true or false", "a whole number", "a number with a point", "text", "a vector", "an object", "a list"};
        throw Error(std::string("the value is ") + kinds[index()] + ", which is not what was asked for", place);
    }
};

namespace detail {

inline thread_local const KilnApi* api = nullptr;
inline thread_local KilnCall* call = nullptr;

/// It points into `value` and `lists`.
inline KilnValue pack(const Value& value, std::vector<std::vector<KilnValue>>& lists)
{
    KilnValue packed{};
    packed.type = static_cast<int32_t>(value.index());
    if (const auto* flag = std::get_if<bool>(&value)) {
        packed.whole = *flag ? 1 : 0;
    } else if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        packed.whole = *whole;
    } else if (const auto* number = std::get_if<double>(&value)) {
        packed.numbers[0] = *number;
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        packed = {KILN_TEXT, static_cast<int32_t>(text->size()), 0, {}, text->data()};
    } else if (const auto* vector = std::get_if<Vector>(&value)) {
        packed = {KILN_VECTOR, vector->size, 0, {vector->x, vector->y, vector->z, vector->w}, nullptr};
    } else if (const auto* object = std::get_if<Object>(&value)) {
        packed.whole = static_cast<int64_t>(object->handle());
    } else if (const auto* list = std::get_if<List>(&value)) {
        std::vector<KilnValue> items;
        for (const Value& each : *list)
            items.push_back(pack(each, lists));
        packed = {KILN_LIST, static_cast<int32_t>(list->size()), 0, {}, lists.emplace_back(std::move(items)).data()};
    }
    return packed;
}

inline Value unpack(const KilnValue& value)
{
    switch (value.type) {
    case KILN_BOOL: return value.whole != 0;
    case KILN_INT: return std::int64_t{value.whole};
    case KILN_FLOAT: return value.numbers[0];
    case KILN_TEXT: return std::string(static_cast<const char*>(value.data), value.size);
    case KILN_VECTOR: return Vector{value.numbers[0], value.numbers[1], value.numbers[2], value.numbers[3], value.size};
    case KILN_OBJECT: return Object(static_cast<KilnObject>(value.whole));
    case KILN_LIST: {
        List list;
        for (int32_t index = 0; index < value.size; ++index)
            list.push_back(unpack(static_cast<const KilnValue*>(value.data)[index]));
        return list;
    }
    default: return {};
    }
}

inline Value checked(int32_t succeeded, const KilnValue& result, Place place)
{
    if (succeeded == 0)
        throw Error(unpack(result).as<std::string>(), place);
    return unpack(result);
}

inline const KilnApi& running(Place place)
{
    if (!call)
        throw Error("Kiln can be used only from the thread of a running controller", place);
    return *api;
}

} // namespace detail

/// Any operation of docs/modules.md.
inline Value invoke(const char* operation, const List& arguments = {}, Place place = Place::current())
{
    std::vector<std::vector<KilnValue>> lists;
    std::vector<KilnValue> packed;
    for (const Value& each : arguments)
        packed.push_back(detail::pack(each, lists));
    KilnValue result{};
    const int32_t succeeded = detail::running(place).invoke(detail::call, operation, packed.data(), static_cast<int32_t>(packed.size()), &result);
    return detail::checked(succeeded, result, place);
}

/// Any function of logic's expressions, such as call("action", {"jump"}).
inline Value call(const std::string& function, List arguments = {}, Place place = Place::current())
{
    arguments.insert(arguments.begin(), function);
    return invoke("call", arguments, place);
}

/// It is none if there is no such object.
inline Value find(const std::string& name, Place place = Place::current())
{
    return invoke("find", {name}, place);
}

/// It has the game-wide properties.
inline Object game(Place place = Place::current())
{
    return invoke("game", {}, place).as<Object>();
}

inline void send(const std::string& subject, const std::string& body = {}, Place place = Place::current())
{
    invoke("send", {subject, body, {}}, place);
}

inline void log(const std::string& text, Place place = Place::current())
{
    invoke("log", {text}, place);
}

inline Value Object::field(const std::string& key, Place place) const
{
    const KilnApi& api = detail::running(place);
    KilnValue result{};
    return detail::checked(api.get(detail::call, m_handle, api.key(key.c_str()), &result), result, place);
}

inline void Object::setField(const std::string& key, const Value& value, Place place) const
{
    const KilnApi& api = detail::running(place);
    std::vector<std::vector<KilnValue>> lists;
    const KilnValue packed = detail::pack(value, lists);
    KilnValue result{};
    detail::checked(api.set(detail::call, m_handle, api.key(key.c_str()), &packed, &result), result, place);
}

inline Value Object::get(const std::string& name, Place place) const { return field("properties." + name, place); }
inline void Object::set(const std::string& name, const Value& value, Place place) const { setField("properties." + name, value, place); }
inline bool Object::has(const std::string& name, Place place) const { return invoke("has", {*this, "properties." + name}, place).as<bool>(); }
inline Vector Object::position(Place place) const { return field("position", place).as<Vector>(); }
inline void Object::setPosition(Vector position, Place place) const { setField("position", position, place); }
inline bool Object::isAlive(Place place) const { return invoke("alive", {*this}, place).as<bool>(); }
inline void Object::end(Place place) const { invoke("end", {*this}, place); }

inline void Object::act(const std::string& actuator, const std::vector<std::pair<std::string, Value>>& fields, Place place) const
{
    List arguments{*this, actuator};
    for (const auto& [name, value] : fields)
        arguments.insert(arguments.end(), {name, value});
    invoke("act", arguments, place);
}

struct Sensor {
    bool positive = false;
    bool triggered = false;
    /// What it found, and of messages their senders and bodies. An object that has ended is none.
    List objects;
    List bodies;
};

class Controller {
public:
    Object owner() const { return Object(detail::api->owner(detail::call)); }

    Sensor sensor(const std::string& name, Place place = Place::current()) const
    {
        const auto parts = invoke("sensor", {name}, place).as<List>();
        return {parts[0].as<bool>(), parts[1].as<bool>(), parts[2].as<List>(), parts[3].as<List>()};
    }

    void activate(const std::string& name, Place place = Place::current()) const { invoke("activate", {name}, place); }
    void deactivate(const std::string& name, Place place = Place::current()) const { invoke("deactivate", {name}, place); }
};

namespace detail {

template <class Function> void run(const Function& function, const KilnApi* given, KilnCall* current, Place place = Place::current())
{
    api = given;
    KilnCall* const outer = std::exchange(call, current);
    const auto fail = [](Place where, const char* message) {
        invoke("fail", {where.file_name(), std::int64_t{where.line()}, message});
    };
    try {
        Controller controller;
        function(controller);
    } catch (const Error& error) {
        fail(error.place, error.what());
    } catch (const std::exception& error) {
        fail(place, error.what());
    } catch (...) {
        fail(place, "it threw something that is no std::exception");
    }
    call = outer;
}

} // namespace detail
} // namespace kiln::module

#ifdef _WIN32 // A library there does not export what is weak.
extern "C" [[gnu::used]] inline int32_t kiln_module_version()
#else
extern "C" [[gnu::weak, gnu::visibility("default")]] int32_t kiln_module_version()
#endif
{
    return KILN_MODULE_VERSION;
}

/// Begins the definition of a function that logic can name.
#define KILN_CONTROLLER(name) \
    static void kilnController_##name(kiln::module::Controller&); \
    extern "C" [[gnu::visibility("default")]] void kiln_controller_##name(const KilnApi* api, KilnCall* call) \
    { \
        kiln::module::detail::run(kilnController_##name, api, call); \
    } \
    static void kilnController_##name
