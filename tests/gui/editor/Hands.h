#pragma once

#include <QtTest>

#include <optional>

class QComboBox;

// Input as a person gives it. It goes in at the window, so Qt decides what is hit and what has the keyboard.

namespace kiln::test {

/// How long to wait for another process, or for a picture from a software driver, on a machine that is busy.
inline constexpr int patienceMs = 60'000;

/// Lets layouts and short timers finish. Unlike one qWait(), it goes round the event loop often enough for that even if
/// the process is held up meanwhile.
void letEventsPass();

/// Shows a window and waits until it has the keyboard.
[[nodiscard]] bool showActive(QWidget& window);

/// In the widget's pixels; by default its middle. A scrolling panel is first scrolled to it.
void click(QWidget* widget, std::optional<QPoint> point = {}, Qt::KeyboardModifiers modifiers = {});
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
void type(const QString& text);
/// Clicks a field, replaces its text and presses Return.
void enter(QWidget* field, const QString& text);

/// Opens a list and takes the entry with that text.
void choose(QComboBox* box, const QString& text);

/// Holds the left button down on a widget until it is released or destroyed.
class Drag {
public:
    explicit Drag(QWidget* widget, std::optional<QPoint> point = {});
    ~Drag() { release(); }
    Drag(const Drag&) = delete;
    Drag& operator=(const Drag&) = delete;

    Drag& by(int x, int y = 0, Qt::KeyboardModifiers modifiers = {});
    void release();

private:
    QWindow* m_window;
    QPoint m_point;
};

/// Presses a button of the next message box that opens, and notes what the box said.
class Answer {
public:
    /// "Enter" presses that key instead. `next` is for the box after it.
    explicit Answer(const QString& button, const QString& next = {});

    /// Empty until a box has been answered.
    std::string question() const { return m_question.toStdString(); }

private:
    QTimer m_timer;
    QString m_question;
};

} // namespace kiln::test
