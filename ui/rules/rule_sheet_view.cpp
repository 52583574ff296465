#include "ui/rules/rule_sheet_view.h"

#include "core/base/tr.h"
#include "ui/rules/grid_keys.h"
#include "ui/rules/rules_session.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace tw {

RuleSheetView::RuleSheetView(RulesSession &session) : m_session(session)
{
    setAccessibleName(Tr::tr("Sheet"));
    setToolTip(
        Tr::tr("Click a piece to add it to the rule's choices or to take it away. Drag over several for a stamp."));
    setFocusPolicy(Qt::StrongFocus);
    connect(&session, &RulesSession::changed, this, [this] { fitInto(m_room); });
}

void RuleSheetView::fitInto(QSize room)
{
    constexpr int smallest = 18;
    constexpr int comfortable = 22;
    constexpr int largest = 49;
    m_room = room;
    const RuleArt *art = m_session.art();
    m_layout = art ? QSize(art->sheet.columns, art->sheet.count() / art->sheet.columns) : QSize(0, 0);
    if (!m_layout.isEmpty()) {
        // All of it shows if that leaves the pieces large enough, and else it scrolls.
        const int across = room.width() / m_layout.width();
        const int whole = std::min(across, room.height() / m_layout.height());
        const int side = std::clamp(whole >= comfortable ? whole : across, smallest, largest);
        m_step = art->pieces.front().size().scaled(side, 2 * side, Qt::KeepAspectRatio).expandedTo({4, 4});
    }
    m_current = within(m_current);
    resize(m_layout.width() * m_step.width(), m_layout.height() * m_step.height());
    update();
}

QPoint RuleSheetView::within(QPoint place) const
{
    return {std::max(0, std::min(place.x(), m_layout.width() - 1)),
            std::max(0, std::min(place.y(), m_layout.height() - 1))};
}

QPoint RuleSheetView::placeAt(QPoint position) const
{
    return within({position.x() / m_step.width(), position.y() / m_step.height()});
}

QRect RuleSheetView::block() const
{
    return QRect(m_current, m_current) | QRect(m_anchor.value_or(m_current), QSize(1, 1));
}

QRect RuleSheetView::boxOf(const QRect &places) const
{
    return {places.x() * m_step.width(), places.y() * m_step.height(), places.width() * m_step.width() - 1,
            places.height() * m_step.height() - 1};
}

QRect RuleSheetView::boxOf(int piece) const
{
    return boxOf(QRect(piece % m_layout.width(), piece / m_layout.width(), 1, 1));
}

void RuleSheetView::paintEvent(QPaintEvent *event)
{
    if (m_layout.isEmpty())
        return;
    QPainter painter(this);
    const QRect shown(placeAt(event->rect().topLeft()), placeAt(event->rect().bottomRight()));
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        for (int x = shown.left(); x <= shown.right(); ++x) {
            const int piece = y * m_layout.width() + x;
            const QImage picture = m_session.pictureOf(piece);
            painter.fillRect(boxOf(piece), QColor(128, 128, 128, 50));
            painter.setRenderHint(QPainter::SmoothPixmapTransform, picture.width() > m_step.width());
            painter.drawImage(boxOf(piece), picture);
        }
    }
    const auto outline = [&](const QRect &box, const QColor &color, int width) {
        painter.setPen(QPen(palette().base(), width + 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(box.adjusted(2, 2, -2, -2));
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(box.adjusted(1, 1, -1, -1));
    };
    if (m_anchor || hasFocus())
        outline(boxOf(block()), palette().color(QPalette::Text), 1);
    for (const RuleStamp &stamp : m_session.chosen() ? m_session.chosen()->put : std::vector<RuleStamp>()) {
        QRect box;
        for (const int piece : stamp)
            box |= piece < m_layout.width() * m_layout.height() ? boxOf(piece) : QRect();
        if (!box.isNull())
            outline(box, palette().color(QPalette::Highlight), 3);
    }
}

void RuleSheetView::toggleBlock()
{
    RuleStamp stamp;
    const QRect places = block();
    for (int y = places.top(); y <= places.bottom(); ++y) {
        for (int x = places.left(); x <= places.right(); ++x)
            stamp.push_back(y * m_layout.width() + x);
    }
    m_anchor.reset();
    const QString text = Tr::tr("Change a Rule's Pieces");
    const bool isFirst = m_session.chosen() == nullptr;
    if (isFirst) {
        m_session.level().undoStack().beginMacro(text);
        m_session.addNewRule();
    }
    m_session.editChosen(text, [&](Rule &rule) {
        const auto isHit = [&](const RuleStamp &each) {
            return each == stamp || (stamp.size() == 1 && std::ranges::count(each, stamp.front()) > 0);
        };
        if (std::erase_if(rule.put, isHit) == 0)
            rule.put.push_back(stamp);
    });
    if (isFirst)
        m_session.level().undoStack().endMacro();
    update();
}

void RuleSheetView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_anchor = m_current = placeAt(event->pos());
    update();
}

void RuleSheetView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_anchor)
        m_current = placeAt(event->pos());
    update();
}

void RuleSheetView::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_anchor && event->button() == Qt::LeftButton && !m_layout.isEmpty())
        toggleBlock();
}

void RuleSheetView::keyPressEvent(QKeyEvent *event)
{
    if (const QPoint move = arrowStepOf(event->key()); !move.isNull()) {
        m_anchor =
            event->modifiers().testFlag(Qt::ShiftModifier) ? std::optional(m_anchor.value_or(m_current)) : std::nullopt;
        m_current = within(m_current + move);
        update();
    } else if (event->key() == Qt::Key_Space && !m_layout.isEmpty()) {
        toggleBlock();
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool RuleSheetView::event(QEvent *event)
{
    return claimsGridKey(*event) || QWidget::event(event);
}

} // namespace tw
