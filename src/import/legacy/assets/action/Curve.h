#pragma once

#include "import/legacy/blend/Struct.h"

namespace kiln::legacy::assets {

/// An FCurve: one number over frames.
class Curve {
public:
    explicit Curve(Struct source);

    bool isEmpty() const { return m_knots.empty() && m_polynomial.empty(); }
    /// Whether it goes on changing outside its keys.
    bool isEndless() const;
    double lastKey() const { return m_knots.empty() ? 0.0 : m_knots.back().point.x; }
    /// What it has that at() does not follow. Null if nothing.
    const char* shortfall() const { return m_shortfall; }

    /// Always finite.
    float at(double frame) const;
    /// Adds the frames of its keys, and of their repeats from 0 to `last`. It is smooth between those.
    void addBreaks(double last, std::vector<double>& frames) const;

private:
    struct Knot {
        glm::dvec2 before;
        glm::dvec2 point;
        glm::dvec2 after;
        int interpolation = 0;
    };

    struct Cycling {
        int mode = 0; ///< None, repeat, repeat from where the last pass ended, or back and forth.
        int most = 0; ///< 0 for no end.
    };

    void readModifier(Struct modifier);
    double cycled(double frame) const;
    double keyed(double frame) const;
    double slopeBeyond(bool isEnd) const;

    std::vector<Knot> m_knots;
    bool m_isExtended = false;
    Cycling m_before;
    Cycling m_after;
    std::vector<float> m_polynomial; ///< Is added to the keys. From the constant term up.
    const char* m_shortfall = nullptr;
};

} // namespace kiln::legacy::assets
