#pragma once

#include <QFrame>

#include <glm/glm.hpp>

class QLineEdit;

namespace kiln {

class NumberField;

/// How many times brighter than the screen can show; at least 1.
float brightnessOf(glm::vec4 linear);

/// How a linear colour looks on the screen. One brighter than white is scaled down to keep its hue.
QColor displayColor(glm::vec4 linear);

/// A pop-up for choosing a linear colour. Its pads and its hex code are sRGB, and its numbers are linear.
/// The pads and the hex code leave the intensity of a colour that is brighter than white as it is.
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
    NumberField* makeIntensity();
    void pick(const QColor& srgb);
    void pickHsv(glm::vec3 hsv);
    void readHex();
    void display();

    glm::vec4 m_linear{-1.0f};
    glm::vec3 m_hsv{0.0f};    ///< Kept beside the colour, since a grey has no hue.
    float m_intensity = 1.0f; ///< Kept too, or a drag through darker shades would wear it down.
    Pad* m_shades;
    Pad* m_hues;
    QLineEdit* m_hex;
    NumberField* m_intensityField;
    std::vector<NumberField*> m_numbers;
};

} // namespace kiln
