// Moves one particle on, into transform feedback. With KILN_SPAWN it makes the particle first, from nothing but its
// number. KILN_FIELDS adds the forces that vary from place to place.

// StepBlock in ParticleBlocks.h.
layout(std140) uniform KilnParticles {
    mat4 carry;
    mat4 fromFrame;
    mat4 toFrame;
    vec3 extent;
    float thickness;
    vec3 direction;
    float cosSpread;
    vec3 inherited;
    float coneAngle;
    vec3 wind;
    float fall;
    vec2 speeds;
    vec2 lifetimes;
    float outward;
    float drag;
    float turbulence;
    float eddyFrequency;
    float eddyPhase;
    float attraction;
    float vortex;
    float floorHeight;
    float bounce;
    float seconds;
    float stepSeconds;
    float firstBirth;
    float birthGap;
    int shape;
    int burst;
    uint firstSerial;
    uint seed;
} emitter;

out vec4 nextPositionAge;
out vec4 nextVelocityLifetime;

#if KILN_FIELDS
// No component varies along its own axis, so the field stirs particles and never bunches them.
vec3 eddies(vec3 place)
{
    float phase = emitter.eddyPhase;
    vec3 broad = sin(place.yzx + phase + vec3(0.0, 1.7, 4.1)) * cos(0.73 * place.zxy - 2.0 * phase);
    vec3 fine = sin(2.3 * place.zxy + 1.9 * place.yzx + 3.0 * phase + vec3(2.6, 0.4, 5.3));
    return 0.65 * broad + 0.35 * fine;
}

vec3 fieldsAt(vec3 position)
{
    vec3 offset = position - emitter.toFrame[3].xyz;
    vec3 around = cross(emitter.toFrame[2].xyz, offset);
    return emitter.turbulence * eddies(position * emitter.eddyFrequency)
         - emitter.attraction * offset * inversesqrt(dot(offset, offset) + 1e-4)
         + emitter.vortex * around * inversesqrt(dot(around, around) + 1e-4);
}
#endif

// Exact for gravity, wind and drag, however long the step.
void advance(inout vec3 position, inout vec3 velocity, float seconds)
{
    vec3 acceleration = vec3(0.0, 0.0, -emitter.fall);
#if KILN_FIELDS
    acceleration += fieldsAt(position);
#endif
    // The shares of a frictionless push and coast that drag leaves. The closed form cancels out near 0.
    float loss = emitter.drag * seconds;
    float push = loss < 0.1 ? 0.5 - loss * (1.0 / 6.0 - loss / 24.0) : (loss - 1.0 + exp(-loss)) / (loss * loss);
    float coast = 1.0 - loss * push;

    float height = position.z;
    position += (velocity * coast + emitter.wind + acceleration * (push * seconds)) * seconds;
    velocity = velocity * (1.0 - loss * coast) + acceleration * (coast * seconds);
    if (height >= emitter.floorHeight && position.z < emitter.floorHeight) {
        position.z = emitter.floorHeight + (emitter.floorHeight - position.z) * emitter.bounce;
        velocity = vec3(velocity.xy * (0.5 + 0.5 * emitter.bounce), abs(velocity.z) * emitter.bounce);
    }
}

#if KILN_SPAWN
#include "particles/random.glsl"

// Particles::Shape. A point is a sphere with no extent.
const int box = 2;
const int cone = 3;
const int ring = 4;
const float fullTurn = 6.2831853;

// Evenly over the directions whose cosine with +Z is at least `lowest`.
vec3 aroundZ(vec2 chance, float lowest)
{
    float height = mix(1.0, lowest, chance.x);
    return vec3(sqrt(1.0 - height * height) * vec2(cos(fullTurn * chance.y), sin(fullTurn * chance.y)), height);
}

// Evenly within the shape, whose extent is taken as 1.
vec3 placeInShape(vec3 chance)
{
    float hollow = 1.0 - emitter.thickness;
    if (emitter.shape == box)
        return 2.0 * chance - 1.0;
    if (emitter.shape == cone || emitter.shape == ring)
        return aroundZ(vec2(1.0, chance.y), 0.0) * sqrt(mix(hollow * hollow, 1.0, chance.z));
    return aroundZ(chance.xy, -1.0) * pow(mix(hollow * hollow * hollow, 1.0, chance.z), 1.0 / 3.0);
}

vec3 heading(vec3 place, vec2 chance)
{
    vec3 axis = emitter.direction;
    if (emitter.shape == cone) {
        float fromMiddle = max(length(place), 1e-6);
        axis = vec3(place.xy / fromMiddle * sin(fromMiddle * emitter.coneAngle), cos(fromMiddle * emitter.coneAngle));
    }
    vec3 side = normalize(cross(axis, abs(axis.x) < 0.7 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0)));
    return mat3(side, cross(axis, side), axis) * aroundZ(chance, emitter.cosSpread);
}

void main()
{
    uint serial = emitter.firstSerial + uint(gl_VertexID);
    vec4 placing = vec4(randomPair(serial, emitter.seed, 0u), randomPair(serial, emitter.seed, 1u));
    vec2 vigour = randomPair(serial, emitter.seed, 2u);

    vec3 place = placeInShape(placing.xyz);
    vec3 offset = place * emitter.extent;
    vec3 launch = heading(place, randomPair(serial, emitter.seed, 3u)) * mix(emitter.speeds.x, emitter.speeds.y, vigour.x)
                + offset * (emitter.outward * inversesqrt(dot(offset, offset) + 1e-12));

    // Each starts where the emitter was at the moment of its birth, which keeps a trail even.
    int streamed = gl_VertexID - emitter.burst;
    float birth = streamed < 0 ? 0.0 : min(emitter.firstBirth + float(streamed) * emitter.birthGap, emitter.stepSeconds);
    float along = streamed < 0 ? 1.0 : birth / emitter.stepSeconds;
    mat4 frame = emitter.fromFrame + (emitter.toFrame - emitter.fromFrame) * along;
    vec3 position = (frame * vec4(offset, 1.0)).xyz;
    vec3 velocity = mat3(frame) * launch + emitter.inherited;

    float age = emitter.seconds - birth;
    advance(position, velocity, age);
    nextPositionAge = vec4(position, age);
    nextVelocityLifetime = vec4(velocity, mix(emitter.lifetimes.x, emitter.lifetimes.y, vigour.y));
}
#else
layout(location = 0) in vec4 positionAge;
layout(location = 1) in vec4 velocityLifetime;

void main()
{
    vec3 position = (emitter.carry * vec4(positionAge.xyz, 1.0)).xyz;
    vec3 velocity = mat3(emitter.carry) * velocityLifetime.xyz;
    advance(position, velocity, emitter.seconds);
    nextPositionAge = vec4(position, positionAge.w + emitter.seconds);
    nextVelocityLifetime = vec4(velocity, velocityLifetime.w);
}
#endif
