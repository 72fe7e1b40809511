#include "physics/characters/Characters.h"

#include "game/SystemRegistry.h"
#include "logic/BrickRegistry.h"
#include "logic/expression/Function.h"
#include "physics/characters/Character.h"
#include "physics/characters/CharacterActuator.h"
#include "physics/characters/CharacterSystem.h"
#include "physics/characters/GroundedSensor.h"

namespace kiln {
namespace {

logic::Operand isGrounded(const logic::Arguments& in)
{
    const Object object = in.values.empty() ? in.subject : in.object(0);
    return in.give(object && object.world().service<Footings>().of(object.slot()) != nullptr);
}

} // namespace

void installCharacters()
{
    ComponentRegistry::instance().add<Character>();
    BrickRegistry::instance().add<logic::CharacterActuator>();
    BrickRegistry::instance().add<logic::GroundedSensor>();
    logic::functions().push_back({.name = "grounded",
                                  .parameters = "object",
                                  .doc = "Whether a character or a vehicle stands on something; `self` if left out.",
                                  .mostArguments = 1,
                                  .call = isGrounded,
                                  .depends = logic::Depends::Tick,
                                  .takesObjects = true});
    SystemRegistry::instance().add<CharacterSystem>(Phase::Physics);
}

} // namespace kiln
