#include "ui/play/play_view.h"

#include "core/base/tr.h"

#include <QKeyEvent>
#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tw {

PlayView::PlayView(QWidget &editor, QWidget &canvas, const LevelDocument &document, Setup setup)
    : QWidget(&editor),
      m_setup(std::move(setup)),
      m_game(m_setup.course, m_setup.start),
      m_level(document, *m_setup.course, m_setup.inArt)
{
    setAccessibleName(Tr::tr("Play mode"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::ArrowCursor);
    cover(canvas);
    canvas.installEventFilter(this);
    connect(&m_frames, &QTimer::timeout, this, &PlayView::frame);
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.start(1000 / 60);
    m_sinceFrame.start();
    restart();
    followPlayer(0);
    show();
    setFocus();
}

const Trail &PlayView::trail() const
{
    const bool wentAnywhere = m_game.trail().size() > 1 || m_game.trail().front().boundingRect().width() > 0;
    return wentAnywhere || m_earlierTrail.empty() ? m_game.trail() : m_earlierTrail;
}

void PlayView::cover(const QWidget &canvas)
{
    setGeometry({canvas.mapTo(parentWidget(), QPoint()), canvas.size()});
}

void PlayView::restart()
{
    m_earlierTrail = Trail(trail());
    m_game.restart();
    m_level.restart();
    m_boxBefore = m_game.box();
    m_ticksDue = 0;
    m_seconds = 0;
    m_replayed = 0;
}

void PlayView::frame()
{
    constexpr double longestFrame = 0.1;
    constexpr double secondsDead = 0.6;
    const double seconds = std::min(m_sinceFrame.restart() / 1000.0, longestFrame);
    if (!isVisible())
        return;
    if (m_game.player().stance.motion != Motion::Won)
        m_seconds += seconds;
    if (m_game.player().stance.motion == Motion::Dead && m_seconds > secondsDead)
        restart();
    // A top-down player steps the moment that a key goes down, and then glides there.
    const bool waits = !m_game.isPlatformer() && !m_setup.replay && m_keys.isIdle();
    m_ticksDue += seconds * m_game.tickRate();
    for (; m_ticksDue >= 1 && !waits && !m_game.player().stance.isOver(); m_ticksDue -= 1)
        tick();
    m_ticksDue = std::min(m_ticksDue, 1.0);
    m_level.follow(m_game);
    followPlayer(seconds);
    update();
}

void PlayView::tick()
{
    m_boxBefore = m_game.box();
    const size_t parts = m_game.trail().size();
    m_game.step(m_setup.replay ? m_setup.replay->at(m_replayed++) : m_keys.take(m_game, m_level.grid()));
    if (m_game.trail().size() != parts)
        m_boxBefore = m_game.box();
    if (const double across = m_game.box().x() - m_boxBefore.x(); across != 0)
        m_facing = across < 0 ? -1 : 1;
    if (m_game.player().stance.motion == Motion::Dead)
        m_seconds = 0;
}

QRectF PlayView::playerBox() const
{
    const QRectF before = m_level.grid().objectBox(m_boxBefore);
    const QRectF now = m_level.grid().objectBox(m_game.box());
    return before.translated((now.topLeft() - before.topLeft()) * m_ticksDue);
}

double PlayView::zoom() const
{
    constexpr double rowsInSight = 14;
    const double wanted = height() / (rowsInSight * m_level.grid().cell.height());
    // Whole factors keep pixel art even.
    return wanted >= 1 ? std::round(wanted) : wanted;
}

void PlayView::followPlayer(double seconds)
{
    constexpr double eagerness = 9;
    const QPointF player = playerBox().center();
    const QPointF eased = m_camera ? player + (*m_camera - player) * std::exp(-eagerness * seconds) : player;
    const auto within = [](double wanted, double level, double sight) {
        return level <= sight ? level / 2 : std::clamp(wanted, sight / 2, level - sight / 2);
    };
    const QSizeF level = m_level.grid().pictureRect().size();
    m_camera = QPointF(within(eased.x(), level.width(), width() / zoom()),
                       within(eased.y(), level.height(), height() / zoom()));
}

bool PlayView::event(QEvent *event)
{
    // Plain keys are the game's, not the tools' shortcuts.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto &key = static_cast<const QKeyEvent &>(*event);
        const bool isCommand = key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) ||
                               (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35);
        event->setAccepted(!isCommand);
        return true;
    }
    return QWidget::event(event);
}

bool PlayView::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        cover(static_cast<const QWidget &>(*watched));
    else if (event->type() == QEvent::FocusIn)
        setFocus();
    return false;
}

void PlayView::keyPressEvent(QKeyEvent *event)
{
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Escape)
        emit leaveRequested();
    else if (event->key() == Qt::Key_R)
        restart();
    else
        m_keys.press(event->key());
}

void PlayView::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat())
        m_keys.release(event->key());
}

void PlayView::focusOutEvent(QFocusEvent * /*event*/)
{
    m_keys.releaseAll();
}

QString PlayView::caption() const
{
    int pickups = 0;
    int taken = 0;
    for (size_t index = 0; index < m_game.collected().size(); ++index) {
        const bool counts = m_game.course().targets[index].role == Role::Pickup;
        pickups += counts ? 1 : 0;
        taken += counts && m_game.collected()[index] ? 1 : 0;
    }
    QStringList parts;
    if (m_game.player().stance.motion == Motion::Won)
        parts << Tr::tr("Finished in %1 s").arg(QLocale().toString(m_seconds, 'f', 1));
    else if (!m_setup.replay)
        parts << (m_game.isPlatformer() ? Tr::tr("Arrows: move. Space: jump") : Tr::tr("Arrows: move"));
    if (pickups > 0)
        parts << Tr::tr("%1 of %2 picked up").arg(taken).arg(pickups);
    return (parts << Tr::tr("R: again. Esc: back")).join("  ·  ");
}

void PlayView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(22, 24, 29));
    const QPointF origin = (QRectF(rect()).center() - *m_camera * zoom()).toPoint();
    View view{.toScreen = QTransform::fromTranslate(origin.x(), origin.y()).scale(zoom(), zoom()),
              .zoom = zoom(),
              .pixelRatio = devicePixelRatioF(),
              .palette = palette()};
    view.exposed = view.toScreen.inverted().mapRect(QRectF(rect()));
    painter.setTransform(view.toScreen);
    painter.save();
    m_level.paint(painter, view, {std::max(view.exposed.left(), 0.0), std::max(view.exposed.top(), 0.0)});
    painter.restore();
    painter.setRenderHint(QPainter::Antialiasing);
    paintPlayer(painter);

    painter.resetTransform();
    const QString text = fontMetrics().elidedText(caption(), Qt::ElideRight, width() - 44);
    QRect pill(0, 10, fontMetrics().horizontalAdvance(text) + 24, fontMetrics().height() + 8);
    pill.moveLeft((width() - pill.width()) / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_game.player().stance.motion == Motion::Won ? QColor(20, 122, 70) : QColor(0, 0, 0, 170));
    painter.drawRoundedRect(pill, 10, 10);
    painter.setPen(Qt::white);
    painter.drawText(pill, Qt::AlignCenter, text);
}

void PlayView::paintPlayer(QPainter &painter) const
{
    QRectF body = playerBox();
    if (!m_game.isPlatformer()) {
        const double side = 0.75 * std::min(body.width(), body.height());
        body = QRectF(body.center() - QPointF(side, side) / 2, QSizeF(side, side));
    }
    const bool dead = m_game.player().stance.motion == Motion::Dead;
    const double unit = body.width() / 12;
    painter.setPen(QPen(QColor(40, 28, 20), unit));
    painter.setBrush(dead ? QColor(229, 31, 58) : QColor(255, 176, 46));
    painter.drawRoundedRect(body.adjusted(unit / 2, unit / 2, -unit / 2, -unit / 2), 3 * unit, 3 * unit);
    for (const double side : {-2, 2}) {
        const QPointF eye(body.center().x() + (side + 1.2 * m_facing) * unit, body.top() + 4.5 * unit);
        const QPointF half = dead ? QPointF(unit, 0) : QPointF(0, unit);
        painter.drawLine(eye - half, eye + half);
    }
}

} // namespace tw
