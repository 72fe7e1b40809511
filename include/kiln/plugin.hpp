// Components, bricks and importers in C++20. See docs/plugins.md.
//
//     KILN_PLUGIN(plugin) { plugin.add<Spin>(); }
#pragma once

#include <kiln/module.hpp>
#include <kiln/plugin.h>

#include <charconv>
#include <functional>
#include <map>
#include <memory>

namespace kiln::plugin {

using module::Controller;
using module::Error;
using module::List;
using module::Object;
using module::Place;
using module::Value;
using module::Vector;

namespace detail {

inline std::string json(const std::string& text)
{
    std::string quoted = "\"";
    for (const char each : text) {
        if (each == '"' || each == '\\' || (each >= 0 && each < ' '))
            quoted += {'\\', 'u', '0', '0', "01234567"[each / 16], "0123456789abcdef"[each % 16]};
        else
            quoted += each;
    }
    return quoted + '"';
}

inline std::string json(double number)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number, std::chars_format::scientific).ptr};
}

inline std::string json(int number) { return std::to_string(number); }
inline std::string json(bool flag) { return flag ? "true" : "false"; }

template <class Items> std::string jsonList(const Items& items)
{
    std::string text;
    for (const auto& each : items)
        text += (text.empty() ? "" : ",") + json(each);
    return '[' + text + ']';
}

inline std::string json(const Vector& vector)
{
    std::vector parts{vector.x, vector.y, vector.z, vector.w};
    parts.resize(vector.size);
    return jsonList(parts);
}

} // namespace detail

/// Adds detail to the field just declared.
class Field {
public:
    explicit Field(std::string& json) : m_json(&json) {}

    Field& doc(const std::string& text) { return with("doc", detail::json(text)); }
    Field& unit(const std::string& text) { return with("unit", detail::json(text)); }
    Field& min(double lowest) { return with("min", detail::json(lowest)); }
    Field& max(double highest) { return with("max", detail::json(highest)); }
    /// Limits, shown as a slider.
    Field& range(double lowest, double highest) { return min(lowest).max(highest); }
    Field& asColor() { return with("color", "true"); }
    Field& choices(const std::vector<std::string>& words) { return with("choices", detail::jsonList(words)); }
    /// A path: "model", "image", "material", "sound", "prefab" or "scene".
    Field& file(const std::string& kind) { return with("file", detail::json(kind)); }

private:
    Field& with(const std::string& key, const std::string& value)
    {
        m_json->insert(m_json->size() - 1, ",\"" + key + "\":" + value);
        return *this;
    }

    std::string* m_json;
};

/// Handed to a type's `static void describe(Type<T>&)`. Defaults are read from `T{}`.
template <class T> class Type {
public:
    Type& name(const std::string& text)
    {
        m_name = text;
        return *this;
    }

    Type& doc(const std::string& text)
    {
        m_doc = text;
        return *this;
    }

    /// A bool, an int, a float, a double, a std::string or a Vector.
    template <class Member> Field field(const std::string& name, Member T::* member)
    {
        using Held = std::conditional_t<std::is_same_v<Member, float>, double, Member>;
        m_members[name] = {[member](const T& self) { return Value(Held{self.*member}); },
                           [member](T& self, const Value& value) { self.*member = static_cast<Member>(value.as<Held>()); }};
        m_fields += std::string(m_fields.empty() ? "" : ",") + R"({"name":)" + detail::json(name) + R"(,"default":)" + detail::json(Held{T{}.*member}) + '}';
        return Field(m_fields);
    }

private:
    friend class Plugin;

    struct Access {
        std::function<Value(const T&)> get;
        std::function<void(T&, const Value&)> set;
    };

    std::string m_name;
    std::string m_doc;
    std::string m_fields;
    std::map<std::string, Access> m_members;
};

class Plugin {
public:
    using Import = std::function<void(const std::string& from, const std::string& to)>;

    /// T is a struct with `static void describe(Type<T>&)`. Its other functions say what it is:
    ///
    ///     bool sense(Object target) const;        a sensor
    ///     void control(Controller&) const;        a controller
    ///     void act(Object target) const;          an actuator; add `static constexpr bool lasting = true` to last
    ///     void start(Object), update(Object), end(Object)     a component, which needs none of the three
    ///
    /// Each call gets a new T that holds the fields. What a component writes to those is kept.
    template <class T> void add(Place place = Place::current())
    {
        const auto type = std::make_shared<Type<T>>();
        T::describe(*type);
        std::string kind = "component";
        std::vector<std::string> moments;
        const auto on = [&](const std::string& moment, auto work) {
            moments.push_back(moment);
            m_functions[type->m_name + '.' + moment] = {[type, work, keeps = kind == "component", place] { call(*type, work, keeps, place); }, place};
        };
        if constexpr (requires { &T::sense; }) {
            kind = "sensor";
            on("sense", [](T& self, Object target) { module::invoke("give", {static_cast<bool>(self.sense(target))}); });
        } else if constexpr (requires { &T::control; }) {
            kind = "controller";
            on("control", [](T& self, Object) {
                Controller controller;
                self.control(controller);
            });
        } else if constexpr (requires { &T::act; }) {
            kind = "actuator";
            on("act", std::mem_fn(&T::act));
        } else {
            if constexpr (requires { &T::start; })
                on("start", std::mem_fn(&T::start));
            if constexpr (requires { &T::update; })
                on("update", std::mem_fn(&T::update));
            if constexpr (requires { &T::end; })
                on("end", std::mem_fn(&T::end));
        }
        using detail::json;
        m_types += std::string(m_types.empty() ? "" : ",") + R"({"kind":)" + json(kind) + R"(,"name":)" + json(type->m_name)
                   + R"(,"doc":)" + json(type->m_doc) + R"(,"line":)" + json(static_cast<int>(place.line()))
                   + R"(,"lasting":)" + json(requires { requires T::lasting; }) + R"(,"moments":)" + detail::jsonList(moments)
                   + R"(,"fields":[)" + type->m_fields + "]}";
    }

    /// Makes files with an `ending`, such as ".heights", assets. `import` turns one into a file that ends in `makes`:
    /// any model, image or sound that Kiln reads. It throws if it cannot.
    void addImporter(const std::string& ending, const std::string& makes, Import import)
    {
        m_imports[ending] = std::move(import);
        m_importers += std::string(m_importers.empty() ? "" : ",") + R"({"ending":)" + detail::json(ending) + R"(,"makes":)" + detail::json(makes) + '}';
    }

    // These are for KILN_PLUGIN.

    explicit Plugin(void (*fill)(Plugin&)) { fill(*this); }

    const char* describe() { return (m_answer = R"({"types":[)" + m_types + R"(],"importers":[)" + m_importers + "]}").c_str(); }

    void run(const KilnApi* api, KilnCall* current, const char* name) const
    {
        // In a running game, an edit may have taken it away.
        if (const auto found = m_functions.find(name); found != m_functions.end())
            module::detail::run([&found](Controller&) { found->second.first(); }, api, current, found->second.second);
    }

    const char* convert(const char* ending, const char* from, const char* to)
    {
        try {
            m_imports.at(ending)(from, to);
            return nullptr;
        } catch (const std::exception& error) {
            return (m_answer = error.what()).c_str();
        }
    }

private:
    template <class T, class Work> static void call(const Type<T>& type, const Work& work, bool keepsFields, Place place)
    {
        const auto given = module::invoke("given").as<List>();
        const auto target = given.at(0).as<Object>();
        T self{};
        for (std::size_t index = 1; index + 1 < given.size(); index += 2) {
            if (const auto member = type.m_members.find(given[index].as<std::string>()); member != type.m_members.end())
                member->second.set(self, given[index + 1]);
        }
        const T before = self;
        work(self, target);
        for (const auto& [name, member] : type.m_members) {
            if (keepsFields && member.get(self) != member.get(before))
                target.setField(type.m_name + '.' + name, member.get(self), place);
        }
    }

    std::string m_types;
    std::string m_importers;
    std::string m_answer;
    std::map<std::string, std::pair<std::function<void()>, Place>, std::less<>> m_functions;
    std::map<std::string, Import> m_imports;
};

} // namespace kiln::plugin

/// Begins the one function of a plugin that adds its types and importers. `name` is its Plugin.
#define KILN_PLUGIN(name) \
    static void kilnFillPlugin(kiln::plugin::Plugin&); \
    static kiln::plugin::Plugin& kilnPlugin() \
    { \
        static kiln::plugin::Plugin filled(kilnFillPlugin); \
        return filled; \
    } \
    int32_t kiln_plugin_version() { return KILN_PLUGIN_VERSION; } \
    const char* kiln_plugin_describe() { return kilnPlugin().describe(); } \
    void kiln_plugin_run(const KilnApi* api, KilnCall* call, const char* function) { kilnPlugin().run(api, call, function); } \
    const char* kiln_plugin_import(const char* ending, const char* from, const char* to) { return kilnPlugin().convert(ending, from, to); } \
    static void kilnFillPlugin([[maybe_unused]] kiln::plugin::Plugin& name)
