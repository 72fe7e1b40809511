#include "gui/editor/bricks/cards/BrickChoices.h"

#include "gui/editor/PlainDescription.h"
#include "gui/editor/QtText.h"
#include "gui/editor/bricks/cards/EverydayWords.h"
#include "gui/editor/theme/Theme.h"
#include "logic/BrickRegistry.h"
#include "logic/model/PieceFields.h"
#include "logic/model/edit/PieceNames.h"

namespace kiln {
namespace {

using logic::PieceKind;

CanvasChoice choiceFor(PieceKind kind, const QString& type, const QString& title, const QString& description)
{
    const QStringList categories{QObject::tr("Sensors"), QObject::tr("Controllers"), QObject::tr("Actuators"),
                                 QObject::tr("Properties"), QObject::tr("States")};
    const auto index = static_cast<int>(kind);
    return {QString::number(index) + ':' + type, title, categories[index], description, colorOf(kind)};
}

std::vector<CanvasChoice> propertyChoices()
{
    const auto choice = [](const QString& type, const QString& title, const QString& description) {
        return choiceFor(PieceKind::Property, type, title, description);
    };
    return {
        choice("0", QObject::tr("Whole Number"), QObject::tr("A property that counts, such as a score.")),
        choice("0.0", QObject::tr("Decimal"), QObject::tr("A property that measures, such as a speed.")),
        choice("false", QObject::tr("True or False"), QObject::tr("A property that is on or off.")),
        choice("\"\"", QObject::tr("Text"), QObject::tr("A property that holds words.")),
        choice("timer", QObject::tr("Timer"), QObject::tr("A property that gains each tick's seconds.")),
        choice("game", QObject::tr("Game-wide Number"),
               QObject::tr("A property that belongs to no object, and survives a change of scene.")),
    };
}

} // namespace

QColor colorOf(PieceKind kind)
{
    switch (kind) {
    case PieceKind::Sensor: return {0x3f, 0xb6, 0xc4};
    case PieceKind::Controller: return {0x9b, 0x83, 0xe8};
    case PieceKind::Actuator: return {0xe0, 0x7f, 0x5a};
    case PieceKind::Property: return {0x7d, 0x8a, 0xa0};
    case PieceKind::State: break;
    }
    return {0x6f, 0xb0, 0x5c};
}

std::vector<CanvasChoice> choicesOf(PieceKind kind)
{
    if (kind == PieceKind::Property)
        return propertyChoices();
    if (kind == PieceKind::State) {
        return {choiceFor(kind, {}, QObject::tr("New State"),
                          QObject::tr("Holds rules that run only while the object is in it."))};
    }
    std::vector<CanvasChoice> choices;
    for (const BrickType& brick : BrickRegistry::instance().all()) {
        if (brick.kind != static_cast<BrickKind>(kind))
            continue;
        const QString type = toQt(brick.type->name);
        const bool isTest = kind == PieceKind::Sensor && type == "Expression";
        choices.push_back(
            choiceFor(kind, type, isTest ? QObject::tr("Test (Expression)") : type, plainDescription(brick.type->doc)));
        for (const EverydayWords& each : EverydayWords::all()) {
            if (each.kind == brick.kind && each.brick == brick.type->name.text())
                choices.back().otherWords = toQt(std::string(each.words));
        }
    }
    std::ranges::sort(choices, {}, &CanvasChoice::title);
    return choices;
}

logic::Piece pieceFor(const QString& choice, const logic::BrickGraph& graph)
{
    using enum logic::PropertySyntax::Kind;
    const auto kind = static_cast<PieceKind>(choice.section(':', 0, 0).toInt());
    const std::string type = choice.section(':', 1).toStdString();
    if (kind == PieceKind::State)
        return {kind, logic::freeName(graph, kind, "idle")};
    if (kind != PieceKind::Property)
        return logic::starterBrick(kind, type);
    const auto scope = type == "timer" ? Timer : type == "game" ? GameWide : Plain;
    return {kind, logic::freeName(graph, kind, scope == Timer ? "age" : "value"),
            *logic::parseExpression(scope == Plain ? type : "0"), scope};
}

} // namespace kiln
