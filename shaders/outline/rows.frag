// Step 2: the nearest covered pixel in the same row, within REACH.
uniform sampler2D source;

out vec4 nearest; // Its distance over 255, its coverage, and this pixel's own coverage.

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int lastColumn = textureSize(source, 0).x - 1;
    float own = texelFetch(source, pixel, 0).r;
    nearest = vec4(0.0, own, own, 1.0);
    for (int step = 1; step <= REACH; ++step) {
        float found = max(texelFetch(source, ivec2(max(pixel.x - step, 0), pixel.y), 0).r,
                          texelFetch(source, ivec2(min(pixel.x + step, lastColumn), pixel.y), 0).r);
        if (nearest.g == 0.0)
            nearest.rg = vec2(float(step) / 255.0, found);
    }
}
