#pragma once

#include "ui/board/drawing/board_scene.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tw {

/// Walks a token along the route once, hop by hop, so that a wrong order shows at a glance.
class TokenWalk : public QObject {
    Q_OBJECT

public:
    TokenWalk(const BoardDocument &document, BoardScene &scene);

    /// From the selected square if there is exactly one on the path, else from the start.
    void start();
    void stop();
    [[nodiscard]] bool isWalking() const { return m_frames.isActive(); }

signals:
    /// The scene's token moved, came or went.
    void moved();

private:
    void advance();

    const BoardDocument &m_document;
    BoardScene &m_scene;
    QTimer m_frames;
    QElapsedTimer m_clock;
    int m_firstStop = 0;
};

} // namespace tw
