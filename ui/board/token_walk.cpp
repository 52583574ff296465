#include "ui/board/token_walk.h"

#include <QEasingCurve>

namespace tw {

TokenWalk::TokenWalk(const BoardDocument &document, BoardScene &scene) : m_document(document), m_scene(scene)
{
    m_frames.setInterval(16);
    connect(&m_frames, &QTimer::timeout, this, &TokenWalk::advance);
}

void TokenWalk::start()
{
    const std::vector<int> &selection = m_document.selection();
    m_firstStop = selection.size() == 1 ? std::max(m_document.solver().stopOf(selection.front()), 0) : 0;
    m_clock.start();
    m_frames.start();
    advance();
}

void TokenWalk::stop()
{
    m_frames.stop();
    m_scene.token.reset();
    emit moved();
}

void TokenWalk::advance()
{
    const BoardResult &result = m_document.result();
    const int stops = static_cast<int>(result.path.size());
    // Faster on a long route, so that a lap never takes more than a minute.
    const double hopsPerSecond = std::max(4.0, stops / 60.0);
    const double walked = static_cast<double>(m_clock.elapsed()) / 1000 * hopsPerSecond;
    const int hops = result.closed ? stops : stops - 1 - m_firstStop;
    if (stops == 0 || walked >= hops + 1) {
        stop();
        return;
    }
    const int hop = static_cast<int>(walked);
    const QPointF from = m_scene.middleOf(result.path[(m_firstStop + hop) % stops]);
    const QPointF to = m_scene.middleOf(result.path[(m_firstStop + std::min(hop + 1, hops)) % stops]);
    const double part = QEasingCurve(QEasingCurve::InOutSine).valueForProgress(walked - hop);
    const double lift = 0.8 * part * (1 - part) * QLineF(from, to).length();
    m_scene.token = from + (to - from) * part - QPointF(0, lift);
    emit moved();
}

} // namespace tw
