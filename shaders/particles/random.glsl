// Every choice that a particle makes follows from its serial number and its emitter's seed.

uint scramble(uint bits)
{
    bits = (bits ^ (bits >> 15u)) * 0x9E3779B1u;
    bits = (bits ^ (bits >> 13u)) * 0xB5297A4Du;
    return bits ^ (bits >> 16u);
}

// Two numbers from 0 to 1, different for each `topic`.
vec2 randomPair(uint serial, uint seed, uint topic)
{
    uint bits = scramble(scramble(serial) + seed * 0x632BE5ABu + topic * 0x3C6EF373u);
    return (vec2(ivec2(bits & 0xFFFFu, bits >> 16u)) + 0.5) / 65536.0;
}
