#pragma once

#include "ui/play/held_keys.h"
#include "ui/play/played_level.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <memory>
#include <optional>
#include <vector>

namespace tw {

/// Play mode. It covers the canvas, which stays as it was underneath.
class PlayView : public QWidget {
    Q_OBJECT

public:
    struct Setup {
        std::shared_ptr<const Course> course;
        QPoint start;
        bool inArt = true;
        std::optional<std::vector<PlayerInput>> replay; ///< In place of the keyboard.
    };

    PlayView(QWidget &editor, QWidget &canvas, const LevelDocument &document, Setup setup);

    [[nodiscard]] const Game &game() const { return m_game; }
    /// That of the last try that went anywhere.
    [[nodiscard]] const Trail &trail() const;

signals:
    void leaveRequested();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void cover(const QWidget &canvas);
    void restart();
    void frame();
    void tick();
    void followPlayer(double seconds);
    /// In the level's picture, between the last two ticks.
    [[nodiscard]] QRectF playerBox() const;
    [[nodiscard]] double zoom() const;
    [[nodiscard]] QString caption() const;
    void paintPlayer(QPainter &painter) const;

    Setup m_setup;
    Game m_game;
    PlayedLevel m_level;
    HeldKeys m_keys;
    Trail m_earlierTrail;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
    double m_ticksDue = 0;
    double m_seconds = 0; ///< Of this try, or since a death.
    size_t m_replayed = 0;
    QRectF m_boxBefore;
    int m_facing = 1;
    std::optional<QPointF> m_camera;
};

} // namespace tw
