#pragma once

#include <QLineEdit>

#include <limits>
#include <optional>
#include <vector>

namespace kiln {

/// A number that is dragged sideways, or clicked and typed. Shift drags finely, Ctrl snaps, and Escape or the right
/// button cancels. It leaves the wheel to the panel around it.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    struct Format {
        double min = std::numeric_limits<float>::lowest();
        double max = std::numeric_limits<float>::max();
        std::optional<std::pair<double, double>> slider; ///< Shown as a bar. Dragging stops at its ends.
        bool whole = false;
        bool angle = false; ///< In degrees, which drag and snap in larger steps.
        QString unit;
        QString letter; ///< Before the number, in `letterColor`.
        QColor letterColor;
        int parts = 1; ///< Of the vector that it is a part of. So many numbers may be typed, with commas between them.
    };

    explicit NumberField(Format format, QWidget* parent = nullptr);

    double value() const { return m_value; }
    /// Emits nothing, and disturbs neither a drag nor typing.
    void setValue(double value);
    bool isTyping() const { return !isReadOnly(); }

    /// A number as it is shown at rest: with as many of three decimals as fit.
    static QString shortText(double value, const QFontMetrics& metrics, int width);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// The user typed a number, or dragged to one.
    void edited(double value);
    /// The user typed all the parts of its vector.
    void allEdited(const std::vector<double>& values);
    void dragStarted();
    void dragFinished();
    void dragCancelled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Drag {
        int lastX = 0;
        double start = 0;
        double exact = 0; ///< Before rounding, so that slow movements add up.
        double shown = 0;
        bool started = false; ///< Until then it may be a click.
    };

    bool isDragging() const { return m_drag && m_drag->started; }
    double stepPerPixel() const;
    double snapStep() const;
    void dragBy(int pixels, Qt::KeyboardModifiers modifiers);
    void endDrag(bool keep);
    void setTyping(bool typing);
    bool acceptTyping();
    bool acceptList(QString typed);
    double tidied(double typed) const;
    void change(double value);

    Format m_format;
    double m_value = 0;
    std::optional<Drag> m_drag;
};

} // namespace kiln
