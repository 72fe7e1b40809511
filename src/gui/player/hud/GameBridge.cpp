#include "gui/player/hud/GameBridge.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "game/Game.h"

#include <QQmlEngine>
#include <QQmlPropertyMap>

#include <algorithm>

namespace kiln {
namespace {

QVariant toVariant(const Value& value)
{
    return std::visit(Overloaded{
                          [](bool flag) { return QVariant(flag); },
                          [](std::int64_t whole) { return QVariant(static_cast<qlonglong>(whole)); },
                          [](double real) { return QVariant(real); },
                          [](const std::string& text) { return QVariant(QString::fromStdString(text)); },
                          [](const auto&) { return QVariant(); },
                      },
                      value.variant());
}

std::optional<Value> toValue(const QVariant& variant, Value::Type type)
{
    if (type == Value::Type::Bool)
        return variant.toBool();
    if (type == Value::Type::String)
        return variant.toString().toStdString();
    bool isNumber = false;
    const double number = variant.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number) || (type == Value::Type::Int && std::abs(number) > 9e18))
        return std::nullopt;
    return type == Value::Type::Int ? Value(static_cast<std::int64_t>(number)) : Value(number);
}

} // namespace

/// One object's properties, as bindable properties of a QObject.
class ObjectProperties : public QQmlPropertyMap {
public:
    ObjectProperties(const GameBridge::Outlet& outlet, QObject* parent) : QQmlPropertyMap(parent), m_outlet(&outlet) {}

    void bind(Object object, const std::shared_ptr<RunningScene>& scene)
    {
        m_object = object;
        m_scene = scene;
        m_isInScene = scene != nullptr;
    }

    /// False once it has ended, or its scene has.
    Object object() const { return m_isInScene && m_scene.expired() ? Object() : m_object; }

    /// Returns whether there is a new name.
    bool update()
    {
        const Object object = this->object();
        if (!object)
            return false;
        const int names = count();
        World& world = object.world();
        for (const Name name : world.propertyNames()) {
            const QString key = QString::fromStdString(name.text());
            const Value* now = world.property(name).find(object.slot());
            // Names that this object lacks are listed too, so that a binding notices when it gains one.
            if (const QVariant shown = now ? toVariant(*now) : QVariant();
                !isReserved(key) && (!contains(key) || value(key) != shown))
                insert(key, shown);
        }
        return count() != names;
    }

protected:
    QVariant updateValue(const QString& key, const QVariant& input) override
    {
        const Object object = this->object();
        const FieldKey property = FieldKey::property(key.toStdString());
        const std::optional<Value> old = object ? object.get(property) : std::nullopt;
        if (const std::optional<Value> written = old ? toValue(input, old->type()) : std::nullopt) {
            const std::shared_ptr<RunningScene> scene = m_scene.lock();
            (*m_outlet)(PropertyEvent{scene ? scene->file() : std::string(), scene ? object.id() : ObjectId(),
                                      property.field, *written});
            return toVariant(*written);
        }
        if (object) {
            const std::string fault =
                old ? concat("'", property.field, "' needs a number, not '", input.toString().toStdString(), "'")
                    : concat(m_isInScene ? concat("'", object.name(), "'") : "the game", " has no property '",
                             property.field, "'");
            qjsEngine(this)->throwError(QString::fromStdString(fault));
        }
        return value(key);
    }

private:
    /// QQmlPropertyMap refuses these, with a warning each time.
    static bool isReserved(const QString& key)
    {
        static const QStringList reserved{"keys", "valueChanged", "QObject", "destroyed", "deleteLater"};
        return reserved.contains(key);
    }

    const GameBridge::Outlet* m_outlet;
    Object m_object;
    std::weak_ptr<RunningScene> m_scene;
    bool m_isInScene = false;
};

GameBridge::GameBridge(Game& game, Outlet outlet)
    : m_game(&game)
    , m_outlet(std::move(outlet))
    , m_globals(new ObjectProperties(m_outlet, this))
{
    m_globals->bind(game.globals(), nullptr);
    m_globals->update();
}

QObject* GameBridge::properties() const
{
    return m_globals;
}

void GameBridge::bind(ObjectProperties& properties, const std::string& name) const
{
    for (const std::shared_ptr<RunningScene>& scene : m_game->scenes().all()) {
        const Object found = scene->findByName(name);
        if (found && (!properties.object() || scene.get() == &m_game->scenes().main()))
            properties.bind(found, scene);
    }
}

QObject* GameBridge::object(const QString& name)
{
    if (ObjectProperties* known = m_objects.value(name))
        return known;
    auto properties = std::make_unique<ObjectProperties>(m_outlet, this);
    const std::string wanted = name.toStdString();
    bind(*properties, wanted);
    // An object that play has ended, or may yet add, is no mistake.
    const auto expectsIt = [&wanted](const auto& scene) { return scene->mayHave(wanted); };
    if (!properties->object() && std::ranges::none_of(m_game->scenes().all(), expectsIt)) {
        const StringList names = m_game->scenes().main().objectNames();
        qjsEngine(this)->throwError(
            QString::fromStdString(concat("there is no object called '", wanted, "'", didYouMean(wanted, names))));
        return nullptr;
    }
    QQmlEngine::setObjectOwnership(properties.get(), QQmlEngine::CppOwnership);
    properties->update();
    return *m_objects.insert(name, properties.release());
}

void GameBridge::send(const QString& subject, const QString& body)
{
    m_outlet(Message{subject.toStdString(), body.toStdString()});
}

bool GameBridge::update()
{
    bool hasNewName = m_globals->update();
    // A copy, because a binding that runs now may ask for another object.
    const QHash<QString, ObjectProperties*> objects = m_objects;
    for (auto each = objects.begin(); each != objects.end(); ++each) {
        if (!each.value()->object())
            bind(*each.value(), each.key().toStdString());
        hasNewName |= each.value()->update();
    }
    return hasNewName;
}

} // namespace kiln
