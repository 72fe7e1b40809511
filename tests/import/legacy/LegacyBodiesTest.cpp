#include "OldGame.h"
#include "physics/bodies/Yard.h"

using namespace kiln;
using namespace kiln::test;

namespace {

using Node = OldGame::Node;

// Bits of gameflag.
constexpr int dynamic = 1;
constexpr int compound = 1 << 1;
constexpr int ghost = 1 << 9;
constexpr int bounds = 1 << 11;
constexpr int rigid = dynamic | 1 << 10 | bounds;
constexpr int soft = dynamic | 1 << 17;
constexpr int occluder = 1 << 18;
constexpr int sensorBody = 1 << 19;
constexpr int navmesh = 1 << 20;
constexpr int character = 1 << 22;

/// 100 m across, with its top at 0.
Node& addFloor(OldGame& game)
{
    return game.cube("Floor", {0, 0, -1}, bounds).set("size", glm::vec3(50, 50, 1));
}

/// Has the object's property `met` count the times that its Collision sensor turns positive.
Node& countCollisions(OldGame& game, Node& object, const std::string& with = {})
{
    OldGame::property(object, "met", 0);
    Node& sensor = OldGame::sensor(object, "Touch", 6);
    sensor.own("data", "bCollisionSensor").text("name", with);
    Node& add = OldGame::actuator(object, "Count", 6);
    add.own("data", "bPropertyActuator").text("name", "met").text("value", "1").set("type", 1);
    game.controller(object, 0, {&sensor}, {&add});
    return object;
}

Node& moving(OldGame& game, Node& object, glm::vec3 step)
{
    Node& motion = OldGame::actuator(object, "Move", 0);
    motion.own("data", "bObjectActuator").set("dloc", step);
    game.controller(object, 0, {&OldGame::always(object)}, {&motion});
    return object;
}

Node& addJoint(Node& object, int type, glm::vec3 pivot)
{
    Node& joint = object.append("constraints", "bConstraint")
                      .text("name", "Joint")
                      .set("type", 17)
                      .own("data", "bRigidBodyJointConstraint");
    return joint.set("type", type)
        .set("pivX", double{pivot.x})
        .set("pivY", double{pivot.y})
        .set("pivZ", double{pivot.z});
}

/// Runs a script on each of so many ticks, and gives what went wrong. `near()` compares numbers or vectors.
std::string faultsOf(OldGame& game, Node& owner, int ticks, const std::string& source)
{
    game.script(owner, concat(R"(from mathutils import Vector
from bge import constraints
objects = scene.objects
def near(actual, wanted, gap=0.01):
    off = abs(actual - wanted) if isinstance(wanted, (int, float)) else (Vector(actual) - Vector(wanted)).length
    assert off <= gap, (tick, actual, wanted)
def refuses(error, function, *arguments):
    try: function(*arguments)
    except error: return
    assert False, function
)",
                              source, "\nown['ran'] = tick\n"));
    OldGame::property(owner, "ran", 0);
    game.play().run(ticks);
    World& world = game.play().game().world();
    const bool hasRun = std::ranges::any_of(
        world.property("ran").owners(), [&](Slot slot) { return world.property("ran").read(slot) == Value(ticks); });
    return game.play().reports() + (hasRun ? "" : "the script has not finished");
}

} // namespace

class LegacyBodiesTest : public QObject {
    Q_OBJECT

private slots:
    void restsOnItsShape()
    {
        OldGame game;
        addFloor(game);
        game.cube("Sphere", {0, 0, 3}, dynamic).set("inertia", 0.4);
        game.cube("Box", {4, 0, 3}, rigid).set("size", glm::vec3(1, 1, 0.5f));
        game.object("Empty", {8, 0, 3}).set("gameflag", 1 << 16 | rigid);
        game.cube("Ghost", {12, 0, 3}, rigid | ghost);
        game.cube("Locked", {16, 0, 3}, rigid).set("gameflag2", 1 << 4);
        game.cube("Slow", {20, 0, 9}, rigid).set("max_vel", 1.0);
        game.cube("Apart", {24, 0, 3}, rigid).set("col_group", 2).set("col_mask", 2);
        game.cube("Child", {0, 5, 3}, rigid).point("parent", game.object("Parent"));
        Node& table = game.cube("Table", {0, -9, 6}, dynamic | bounds | compound);
        game.cube("Leg", {0, 0, -3}, bounds | compound).point("parent", table);
        game.object("Bare", {0, 0, 1}).set("gameflag", 1 << 16);
        game.play().run(120);
        QCOMPARE(game.play().reports(), "");
        for (const auto& [name, height] : std::map<std::string, float>{{"Sphere", 0.4f},
                                                                       {"Box", 0.5f},
                                                                       {"Empty", 1},
                                                                       {"Locked", 3},
                                                                       {"Slow", 7.04f},
                                                                       {"Child", 3},
                                                                       {"Table", 4}})
            VERIFY_NEAR(game.position(name).z, height, 0.03f);
        QVERIFY(game.position("Ghost").z < -5);
        QVERIFY(game.position("Apart").z < -5);
        QVERIFY(!game.find("Bare").find<Body>());
    }

    void multipliesFrictionAndElasticity()
    {
        OldGame game;
        const auto coat = [&game](Node& object, const std::string& name, double friction, double elasticity) {
            Node& material = game.blend.add("MA", "Material", name)
                                 .set("friction", friction)
                                 .set("reflect", elasticity)
                                 .set("alpha", 1.0);
            object.point("data", game.cubeMesh(name).link("mat", &material).set("totcol", 1));
        };
        coat(addFloor(game), "Wood", 0.4, 0.5);
        coat(game.cube("Sledge", {0, 0, 1}, dynamic | bounds).set("damping", 0.0), "Steel", 0.5, 0);
        coat(game.cube("Ball", {9, 9, 6.1f}, dynamic).set("damping", 0.0), "Rubber", 0.5, 0.8);
        QCOMPARE(faultsOf(game, game.object("Script"), 70, R"(
if tick == 1: objects['Sledge'].worldLinearVelocity.x = 5
if tick == 61: near(objects['Sledge'].worldLinearVelocity.x, 5 - 0.2 * 9.8, 0.1)
own['best'] = max(own.get('best', 0.0), objects['Ball'].worldLinearVelocity.z)
if tick == 70: near(own['best'], 0.4 * 9.9, 0.25))"),
                 "");
    }

    void keepsTheRulesOfContact()
    {
        OldGame game;
        OldGame::property(addFloor(game), "floor", true);
        OldGame::property(game.cube("Mist", {0, 0, 4}, ghost), "mist", true);
        countCollisions(game, game.cube("Faller", {0, 0, 7}, dynamic), "mist");
        countCollisions(game, game.cube("Zone", {5, 0, 0.5f}, sensorBody));
        countCollisions(game, game.cube("Zone2", {10, 0, 6}, sensorBody));
        countCollisions(game, game.cube("Passer", {10, 0, 15}, dynamic).set("max_vel", 6.0));
        countCollisions(game, moving(game, game.cube("Slider", {15, 0, 0.5f}), {0, 0.1f, 0}));
        countCollisions(game, game.cube("Walker", {20, 0, 2}, character), "floor");
        moving(game, game.cube("Ram", {25, -5, 1}, bounds), {0, 0.05f, 0});
        OldGame::property(moving(game, game.cube("Wind", {30, -5, 1}, ghost | bounds), {0, 0.05f, 0}), "wind", true);
        game.cube("Rammed", {25, 0, 1}, dynamic | bounds);
        countCollisions(game, game.cube("Blown", {30, 0, 1}, dynamic | bounds), "wind");
        game.play().run(120);
        QCOMPARE(game.play().reports(), "");
        for (const char* name : {"Faller", "Zone", "Zone2", "Walker", "Blown"})
            QCOMPARE(name + game.value(name, "met"), concat(name, 1));
        QCOMPARE(game.value("Passer", "met"), "0");
        QCOMPARE(game.value("Slider", "met"), "0");
        QVERIFY(game.position("Rammed").y > 2.5f);
        VERIFY_NEAR(game.position("Blown").y, 0, 0.01f);
    }

    void hasNoBodiesWithNoEngine()
    {
        OldGame game;
        game.scene.part("gm", "GameData").set("physicsEngine", 0);
        game.cube("Box", {}, rigid);
        QVERIFY(!game.find("Box").find<Body>());
    }

    void reportsWhatDiffers()
    {
        OldGame game;
        game.cube("Jelly", {}, soft);
        game.cube("Wall", {}, occluder);
        addJoint(game.cube("Post"), 2, {});
        addJoint(game.cube("Odd", {}, rigid).set("collision_boundtype", -7).set("mass", -1.0), 99, {});
        const std::string text = game.import()->text(false);
        for (const char* words : {"soft body", "occluder", "neither of its objects is dynamic", "its type is unknown"})
            QVERIFY2(text.find(words) != std::string::npos, text.c_str());
        game.play().run(2);
        QCOMPARE(game.play().reports(), "");
    }

    void convertsJoints()
    {
        OldGame game;
        const auto bob = [&game](const std::string& name, float y) -> Node& {
            return game.cube(name, {0, y, 0}, rigid).set("damping", 0.8).set("rdamping", 0.8);
        };
        addJoint(bob("Ball", 0), 1, {-2, 0, 0});
        // Its X lies along the world's Y.
        addJoint(bob("Hinge", 9), 2, {-2, 0, 0})
            .set("axZ", glm::radians(90.0))
            .set("flag", 8)
            .numbers("minLimit", "float", {0, 0, 0, -0.1, 0, 0})
            .numbers("maxLimit", "float", {0, 0, 0, glm::radians(30.0), 0, 0});
        addJoint(bob("Slide", 18), 12, {})
            .point("tar", game.cube("Post", {5, 18, 0}))
            .set("flag", 63)
            .numbers("minLimit", "float", {0, 0, -1, 0, 0, 0})
            .numbers("maxLimit", "float", {0, 0, 3, 0, 0, 0});
        addJoint(bob("Cone", 27), 4, {-2, 0, 0})
            .set("flag", 56)
            .numbers("maxLimit", "float", {0, 0, 0, 0.1, glm::radians(30.0), 1});
        game.play().run(400);
        QCOMPARE(game.play().reports(), "");
        VERIFY_NEAR(game.position("Ball"), glm::vec3(-2, 0, -2), 0.1f);
        VERIFY_NEAR(game.position("Hinge").z, -1, 0.05f);
        VERIFY_NEAR(game.position("Slide"), glm::vec3(0, 18, -3), 0.05f);
        VERIFY_NEAR(game.position("Cone").z, -1, 0.1f);
    }

    void scriptsPushBodies()
    {
        OldGame game;
        game.scene.part("gm", "GameData").set("gravity", 0.0);
        game.cube("Shot", {}, rigid, 2).set("mass", 3.0).set("damping", 0.0).set("rdamping", 0.0);
        game.cube("Wall", {0, 20, 0});
        Node& box = game.cube("Box", {0, -20, 0}, dynamic | bounds).set("rot", glm::vec3(0, 0, glm::radians(90.0f)));
        QCOMPARE(faultsOf(game, box, 5, R"(
if tick == 1:
    own.mass = 6
    own.setDamping(0, 0)
    near(own.localInertia, (4, 4, 4))
    own.localLinearVelocity.x = 2
    near(own.worldLinearVelocity, (0, 2, 0))
    own.applyForce((360, 0, 0), True)
    own.applyTorque((0, 0, 240))
    shot = own['shot'] = scene.addObject('Shot', objects['Wall'])
    shot.worldPosition = (9, 0, 0)
    shot.setLinearVelocity((1, 0, 0))
    shot.applyImpulse((10, 0, 0), (0, 6, 0))
    objects['Wall'].setLinearVelocity((1, 0, 0))
    assert objects['Wall'].mass == 0
if tick == 2:
    near(own.getLinearVelocity(), (0, 3, 0))
    near(own.getAngularVelocity(), (0, 0, 1))
    near(own.getVelocity((1, 0, 0)), (0, 4, 0))
    near(own['shot'].worldLinearVelocity, (1, 2, 0))
    near(own['shot'].worldAngularVelocity, (0, 0, 3))
    near(objects['Wall'].worldPosition, (0, 20, 0), 0)
    own['shot'].angularVelocityMax = 1
    own.suspendDynamics(True)
    assert own.isSuspendDynamics
if tick == 3:
    near(own['shot'].worldAngularVelocity, (0, 0, 1))
    near(own.getLinearVelocity(), (0, 0, 0))
    own.restoreDynamics()
    own.setLinearVelocity((0, 0, 1))
    own.gravity = (60, 0, 0)
    constraints.setGravity(0, 0, -60)
    constraints.setNumTimeSubSteps(2)
    refuses(NotImplementedError, constraints.setSolverTau, 1)
if tick == 4:
    near(own.getLinearVelocity(), (1, 0, 1))
    near(own['shot'].gravity, (0, 0, -60))
    near(own['shot'].worldLinearVelocity.z, -1)
    assert (own.collisionGroup, own.collisionMask) == (1, 255)
    for group, mask in ((0, 5), (6, 0), (0x8001, 0xffff)):
        own.collisionMask, own.collisionGroup = mask, group
        assert (own.collisionGroup, own.collisionMask) == (group, mask)
    refuses(ValueError, own.applyForce, (1, 2)))"),
                 "");
    }

    void scriptsCastRays()
    {
        OldGame game;
        game.cube("Zone", {3, 0, 0}, sensorBody);
        game.cube("Mist", {6, 0, 0}, ghost | bounds);
        OldGame::property(game.cube("Goal", {10, 0, 0}).set("col_group", 2), "goal", true);
        game.cube("Ball", {0, 30, 0}, bounds).set("collision_boundtype", 1).set("inertia", 3.0);
        QCOMPARE(faultsOf(game, game.cube("Eye"), 2, R"(
mist, goal = objects['Mist'], objects['Goal']
if tick == 1:
    hit, point, normal = own.rayCast(goal)
    assert hit is mist and own.rayCastTo('Goal') is mist
    near(point, (5, 0, 0)); near(normal, (-1, 0, 0))
    assert own.rayCast(goal, None, 4) == own.rayCast(goal, own, 0, 'goal') == (None, None, None)
    assert own.rayCast((-1, 0, 0), own, -20)[0] is mist
    assert own.rayCast(goal, mask=2)[0] is goal
    hit, point, normal, polygon, uv = own.rayCast(goal, own, 0, 'goal', 0, 1, 2)
    assert hit is goal and polygon.getMesh().name == 'Goal' and len(uv) == 2
    assert own.rayCast(goal, poly=1)[3] is None
    near(own.rayCast((20, 0.2, 0), goal)[2], (-1, 0, 0)); near(own.rayCast((20, 0.2, 0), goal, face=1)[2], (1, 0, 0))
    assert own.collide(mist) == (False, None)
    mist.worldPosition.x = 1.5
    touches, points = mist.collide(own)
    assert touches and points
    mist.suspendPhysics()
    assert goal.replacePhysicsShape('Ball') and own.reinstancePhysicsMesh(None, 'Goal') and not mist.reinstancePhysicsMesh()
if tick == 2:
    near(own.rayCast(goal)[1], (7, 0, 0)))"),
                 "");
    }

    void scriptsHearOfCollisions()
    {
        OldGame game;
        addFloor(game);
        QCOMPARE(faultsOf(game, game.cube("Ball", {0, 0, 1.1f}, dynamic).set("mass", 6.0), 60, R"(
if tick == 1:
    class Listener:
        def hear(self, other, point, normal): own['three'] = other, point, normal
    def four(other, point, normal, points): own['points'] = points
    own.collisionCallbacks.append(lambda other: own.__setitem__('one', other.name))
    own.collisionCallbacks += [Listener().hear, four]
if tick == 60:
    assert own['one'] == 'Floor' and own['three'][0] is objects['Floor']
    near(own['three'][1], (0, 0, 0), 0.02); near(own['three'][2], (0, 0, -1))
    point, = own['points']
    assert isinstance(point, bge.types.KX_CollisionContactPoint)
    near(point.appliedImpulse, 0.98); near(point.localPointA, (0, 0, -1)); near(point.combinedFriction, 0.25))"),
                 "");
    }

    void scriptsWalkCharacters()
    {
        OldGame game;
        addFloor(game);
        QCOMPARE(faultsOf(game, game.cube("Hero", {0, 0, 1}, character).set("max_jumps", 2), 150, R"(
hero = constraints.getCharacter(own)
if tick == 1:
    assert constraints.getCharacter(objects['Floor']) is None
    near(hero.gravity, 29.4)
    hero.walkDirection = (0.1, 0, 0)
if tick == 11:
    near(own.worldPosition, (1, 0, 1))
    assert hero.onGround and hero.jumpCount == 0 and hero.maxJumps == 2
    hero.walkDirection = (0, 0, 0)
    hero.jump()
if tick == 31:
    near(own.worldPosition, (1, 0, 1 + 100 / 58.8), 0.05)
    assert not hero.onGround and hero.jumpCount == 1
if tick in (31, 41): hero.jump()
if tick == 51:
    near(own.worldPosition.z, 1 + 200 / 58.8, 0.05)
    assert hero.jumpCount == 2
if tick == 100:
    assert hero.onGround and hero.jumpCount == 0
    hero.setVelocity((0, 4, 0), 0.5)
if tick == 150: near(own.worldPosition, (1, 2, 1), 0.1))"),
                 "");
    }

    void scriptsMakeJoints()
    {
        OldGame game;
        game.cube("Link", {}, rigid, 2).set("damping", 0.8).set("rdamping", 0.8);
        QCOMPARE(faultsOf(game, game.object("Script"), 330, R"(
if tick == 1:
    links = own['links'] = [scene.addObject('Link', own) for _ in range(4)]
    for link, place in zip(links, ((0, 0, 0), (0, 0, -3), (9, 0, 0), (19, 0, 0))): link.worldPosition = place
    ids = [link.getPhysicsId() for link in links]
    own['top'] = constraints.createConstraint(ids[0], 0, constraints.POINTTOPOINT_CONSTRAINT, 0, 0, 1)
    own['low'] = constraints.createConstraint(ids[1], ids[0], 12, 0, 0, 1, flag=128)
    own['low'].setParam(2, 0, 2)
    own['hinge'] = constraints.createConstraint(ids[2], 0, 2, -2, 0, 0, 0, 0, 90)
    own['hinge'].setParam(3, 0, 0.5)
    own['motor'] = constraints.createConstraint(ids[3], 0, 12)
    own['motor'].setParam(11, 2, 100)
    refuses(NotImplementedError, own['top'].setParam, 3, 0, 1)
    refuses(ValueError, constraints.createConstraint, own.getPhysicsId(), 0, 1)
    assert not links[0].children
links = own['links']
if tick == 300:
    near(links[1].worldPosition, (0, 0, -5), 0.05)
    near(own['low'].getParam(2), 2, 0.05)
    near(own['hinge'].getParam(3), 0.5, 0.02)
    near(links[3].worldAngularVelocity, (0, 0, 2), 0.05)
    constraints.removeConstraint(own['low'].getConstraintId())
    own['hinge'].breakingThreshold = 0.01
if tick == 330:
    assert links[1].worldPosition.z < -5.5 and not own['hinge'].enabled and own['top'].enabled
    near(links[0].worldPosition, (0, 0, 0), 0.05))"),
                 "");
    }

    void scriptsDriveVehicles()
    {
        OldGame game;
        addFloor(game);
        for (const char* name : {"0", "1", "2", "3"})
            game.object(name);
        Node& car = game.cube("Car", {0, 0, 1.2f}, rigid)
                        .set("size", glm::vec3(1, 2, 0.3f))
                        .set("mass", 200.0)
                        .set("damping", 0.0);
        QCOMPARE(faultsOf(game, car, 500, R"(
if tick == 1:
    own['id'] = constraints.createConstraint(own.getPhysicsId(), 0, 11).getConstraintId()
car = constraints.getVehicleConstraint(own['id'])
for wheel, (x, y) in enumerate(((-1, 1.5), (1, 1.5), (-1, -1.5), (1, -1.5)) if car else ()):
    if tick == 1:
        car.addWheel(objects[str(wheel)], (x, y, 0), (0, 0, -1), (-1, 0, 0), 0.8, 0.4, y > 0)
        car.setSuspensionStiffness(20, wheel); car.setSuspensionDamping(2, wheel); car.setSuspensionCompression(4, wheel)
        car.setTyreFriction(10, wheel); car.setRollInfluence(0.05, wheel)
    if tick == 120:
        near(own.worldPosition.z, 1.2 - 9.8 / 80)
        near(objects[str(wheel)].worldPosition, (x, y, 0.4), 0.02)
        near(car.getWheelPosition(wheel), (x, y, 0.4), 0.02)
        car.applyEngineForce(-200, wheel)
    if tick == 180:
        near(own.worldLinearVelocity, (0, 4, 0), 0.1)
        near(abs(car.getWheelRotation(wheel)), own.worldPosition.y / 0.4, 0.3)
        car.applyEngineForce(0, wheel)
        car.setSteeringValue(0.3 * (y > 0), wheel)
    if tick == 240:
        assert own.worldPosition.x < -0.5
        car.applyBraking(10, wheel)
if tick == 420:
    near(own.worldLinearVelocity, (0, 0, 0), 0.05)
    refuses(ValueError, car.applyBraking, 1, car.getNumWheels())
    constraints.removeConstraint(own['id'])
if tick == 500: near(own.worldPosition.z, 0.3, 0.05))"),
                 "");
    }

    void findsPathsOnANavigationMesh()
    {
        OldGame game;
        addFloor(game);
        // An L, 2 m wide, that faces down.
        Node& mesh = game.blend.add("ME", "Mesh", "Way").set("totvert", 6).set("totpoly", 2).set("totloop", 8);
        for (const glm::vec2 corner : {glm::vec2(-1, -1), {11, -1}, {11, 11}, {9, 11}, {9, 1}, {-1, 1}})
            mesh.element("mvert", "MVert").set("co", glm::vec3(corner, 0.1f));
        for (const int corner : {5, 4, 1, 0, 4, 3, 2, 1})
            mesh.element("mloop", "MLoop").set("v", corner);
        for (const int start : {0, 4})
            mesh.element("mpoly", "MPoly").set("loopstart", start).set("totloop", 4);
        Node& way = game.object("Way").set("type", 1).point("data", mesh).set("gameflag", navmesh);
        QCOMPARE(faultsOf(game, way, 1, R"(
own.rebuild()
path = own.findPath((0, 0, 0), (10, 10, 0))
assert len(path) >= 3
near(path[1], (9, 1, 0.1), 0.2); near(path[-1], (10, 10, 0.1), 0.1)
near(own.raycast((0, 0, 0), (0, 4, 0)), 0.25, 0.03); near(own.raycast((0, 0, 0), (10, 0, 0)), 1)
assert own.rayCast((0, 0, -5), (0, 0, 5))[0].name == 'Floor')"),
                 "");
    }
};

QTEST_GUILESS_MAIN(LegacyBodiesTest)
#include "LegacyBodiesTest.moc"
