#pragma once

#include <QFrame>

#include <glm/glm.hpp>

class QLineEdit;

namespace kiln {

class NumberField;

/// How a linear colour looks on the screen. One brighter than white is scaled down to keep its hue.
QColor displayColor(glm::vec4 linear);

/// A pop-up for choosing a linear colour. Its pads and its hex code are sRGB, and its numbers are linear.
class ColorPicker : public QFrame {
    Q_OBJECT

public:
    ColorPicker(bool withAlpha, QWidget* parent);

    /// Emits nothing.
    void setColor(glm::vec4 linear);
    void popUpBelow(const QWidget& anchor);

signals:
    void edited(glm::vec4 linear);
    void dragStarted();
    void dragFinished();
    void dragCancelled();

private:
    class Pad;

    template <class Control> void forwardDrags(Control* control);
    QLayout* makeNumbers(int count);
    void pick(const QColor& srgb, float brightness);
    void pickHsv(glm::vec3 hsv);
    void readHex();
    void display();

    glm::vec4 m_linear{-1.0f};
    glm::vec3 m_hsv{0.0f}; ///< Kept beside the colour, since a grey has no hue.
    Pad* m_shades;
    Pad* m_hues;
    QLineEdit* m_hex;
    std::vector<NumberField*> m_numbers;
};

} // namespace kiln
