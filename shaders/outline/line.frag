// Step 3: the nearest covered pixel in the rows within REACH gives the distance to the shape, and so the line.
uniform sampler2D source;
uniform vec4 color;
uniform float width;

out vec4 fragmentColor;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int lastRow = textureSize(source, 0).y - 1;
    float gap = width; // Between this pixel's near side and the shape's edge.
    for (int step = -REACH; step <= REACH; ++step) {
        vec2 nearest = texelFetch(source, ivec2(pixel.x, clamp(pixel.y + step, 0, lastRow)), 0).rg;
        if (nearest.g > 0.0)
            gap = min(gap, length(vec2(nearest.r * 255.0, step)) - nearest.g);
    }
    float inside = texelFetch(source, pixel, 0).b;
    fragmentColor = vec4(color.rgb, color.a * min(width - gap, 1.0) * (1.0 - inside));
}
