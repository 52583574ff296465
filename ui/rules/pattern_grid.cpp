#include "ui/rules/pattern_grid.h"

#include "core/base/tr.h"
#include "ui/common/labels.h"
#include "ui/rules/grid_keys.h"
#include "ui/rules/rule_painting.h"
#include "ui/rules/rules_session.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace tw {

PatternGrid::PatternGrid(RulesSession &session) : m_session(session)
{
    setAccessibleName(Tr::tr("Pattern"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(112, 112);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&session, &RulesSession::changed, this, qOverload<>(&QWidget::update));
}

QRect PatternGrid::square() const
{
    const int side = std::min(width(), height()) - 4;
    return {(width() - side) / 2, 2, side, side};
}

QRect PatternGrid::boxOf(int place) const
{
    return boxOfRulePlace(square(), m_session.chosen()->when, place);
}

int PatternGrid::placeAt(QPoint position) const
{
    for (int place = 0; m_session.chosen() && place < std::ssize(m_session.chosen()->when.tokens); ++place) {
        if (boxOf(place).contains(position))
            return place;
    }
    return -1;
}

int PatternGrid::currentPlace() const
{
    const RulePattern &pattern = m_session.chosen()->when;
    const int reach = pattern.radius();
    return pattern.indexOf({std::clamp(m_current.x(), -reach, reach), std::clamp(m_current.y(), -reach, reach)});
}

void PatternGrid::paintEvent(QPaintEvent * /*event*/)
{
    const Rule *rule = m_session.chosen();
    if (rule == nullptr)
        return;
    QPainter painter(this);
    paintRulePattern(painter, square(), rule->when, m_session, palette());
    painter.setPen(QPen(palette().text(), 2));
    painter.drawRect(boxOf(rule->when.indexOf({0, 0})));
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 2));
        painter.drawRect(boxOf(currentPlace()));
    }
}

void PatternGrid::step(int place, bool backwards)
{
    const RulePattern &pattern = m_session.chosen()->when;
    m_current = pattern.offsetOf(place);
    const RuleToken &token = pattern.tokens[place];
    const RuleWord &placed = m_session.placedWord();
    // A value that a token cannot spell has a set of its own.
    const bool isPlaced =
        token.word == placed.word || (placed.value && m_session.rules()->sets.value(token.word.toStdString(), Json()) ==
                                                          Json::array({*placed.value}));
    if (!isPlaced)
        m_session.setToken(place, backwards);
    else
        m_session.setToken(place, token.negated == backwards ? std::optional(!backwards) : std::nullopt);
}

void PatternGrid::mousePressEvent(QMouseEvent *event)
{
    if (const int place = placeAt(event->pos()); place >= 0)
        step(place, event->button() == Qt::RightButton);
}

void PatternGrid::keyPressEvent(QKeyEvent *event)
{
    const QPoint move = arrowStepOf(event->key());
    if (m_session.chosen() == nullptr || (move.isNull() && event->key() != Qt::Key_Space)) {
        QWidget::keyPressEvent(event);
    } else if (move.isNull()) {
        step(currentPlace(), false);
    } else {
        m_current = m_session.chosen()->when.offsetOf(currentPlace()) + move;
        update();
    }
}

bool PatternGrid::event(QEvent *event)
{
    if (claimsGridKey(*event))
        return true;
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (const int place = placeAt(help->pos()); place >= 0) {
        const RuleToken &token = m_session.chosen()->when.tokens[place];
        const RuleWord *word = m_session.find(token.word);
        const QString label = word ? word->label : token.word;
        const QString asks = token.isIgnored() ? Tr::tr("Not looked at")
                             : token.negated   ? Tr::tr("Must not be: %1").arg(label)
                                               : Tr::tr("Must be: %1").arg(label);
        QToolTip::showText(help->globalPos(), plainToolTip(asks), this, boxOf(place));
    }
    return true;
}

} // namespace tw
