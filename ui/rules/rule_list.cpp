#include "ui/rules/rule_list.h"

#include "core/base/tr.h"
#include "ui/common/theme.h"
#include "ui/rules/rule_painting.h"
#include "ui/rules/rules_session.h"

#include <QDropEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace tw {
namespace {

constexpr int ruleRowHeight = 40;

QString ruleRowDetails(const Rule &rule)
{
    QStringList details;
    if (rule.put.empty())
        details << Tr::tr("no pieces yet");
    if (rule.chance < 1)
        details << Tr::tr("%1%").arg(rule.chance * 100);
    if (rule.mirror != RuleMirror::None)
        details << Tr::tr("mirrored");
    if (!rule.group.isEmpty())
        details << rule.group;
    return details.join(", ");
}

class RuleRowPainter : public QStyledItemDelegate {
public:
    RuleRowPainter(const RulesSession &session, RuleList *list)
        : QStyledItemDelegate(list), m_session(session), m_list(list)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {120, ruleRowHeight};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (!m_session.rules() || index.row() >= std::ssize(m_session.rules()->rules))
            return;
        const Rule &rule = m_session.rules()->rules[index.row()];
        painter->save();
        QColor tint = option.palette.color(QPalette::Active, QPalette::Highlight);
        if (m_list->markedRules().contains(index.row()))
            painter->fillRect(option.rect.adjusted(0, 0, 3 - option.rect.width(), 0), tint);
        tint.setAlpha(option.state.testFlag(QStyle::State_Selected)    ? 80
                      : option.state.testFlag(QStyle::State_MouseOver) ? 30
                                                                       : 0);
        painter->fillRect(option.rect, tint);

        constexpr int side = ruleRowHeight - 8;
        const QRect pattern(option.rect.topLeft() + QPoint(6, 4), QSize(side, side));
        paintRulePattern(*painter, pattern, rule.when, m_session, option.palette);
        std::vector<RuleStamp> choices = rule.put;
        choices.erase(std::unique(choices.begin(), choices.end()), choices.end());
        choices.resize(std::min<size_t>(choices.size(), std::max(1, option.rect.width() / 90)));
        const bool applies =
            m_session.layer() && (rule.put.empty() || m_session.rules()->applies(rule, m_session.options().groups));
        painter->setOpacity(applies ? 1 : 0.4);
        int right = option.rect.right() - 3;
        for (auto choice = choices.rbegin(); choice != choices.rend(); ++choice, right -= side + 2)
            paintRuleStamp(*painter, {right - side, pattern.top(), side, side}, *choice, m_session);

        const QRect words(QPoint(pattern.right() + 8, pattern.top() - 1), QPoint(right - 2, pattern.bottom() + 1));
        const auto write = [&](const QString &text, Qt::Alignment place, const QColor &color) {
            painter->setPen(color);
            painter->drawText(words, static_cast<int>(place) | Qt::TextSingleLine,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, words.width()));
        };
        const QString details = ruleRowDetails(rule);
        write(rule.label(), details.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop, option.palette.color(QPalette::Text));
        write(details, Qt::AlignBottom, mutedColor(option.palette));
        painter->restore();
    }

private:
    const RulesSession &m_session;
    const RuleList *m_list;
};

} // namespace

RuleList::RuleList(RulesSession &session) : m_session(session)
{
    setAccessibleName(Tr::tr("Rules"));
    setItemDelegate(new RuleRowPainter(session, this));
    setUniformItemSizes(true);
    setMouseTracking(true);
    setDragDropMode(QAbstractItemView::DragDrop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentRowChanged, &session, &RulesSession::choose);
    connect(&session, &RulesSession::changed, this, &RuleList::follow);
    follow();
}

void RuleList::follow()
{
    const QSignalBlocker blocker(this);
    const int wanted = m_session.rules() ? static_cast<int>(m_session.rules()->rules.size()) : 0;
    while (count() > wanted)
        delete takeItem(count() - 1);
    while (count() < wanted)
        addItem(QString());
    for (int row = 0; row < wanted; ++row)
        item(row)->setText(m_session.rules()->rules[row].label());
    setCurrentRow(m_session.chosenIndex());
    viewport()->update();
}

void RuleList::markRules(const QList<int> &indices)
{
    if (std::exchange(m_marked, indices) != indices)
        viewport()->update();
}

bool RuleList::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        const int row = event->type() == QEvent::Leave ? -1 : indexAt(static_cast<QMouseEvent *>(event)->pos()).row();
        if (std::exchange(m_pointed, row) != row)
            emit pointedAt(row);
    }
    return QListWidget::viewportEvent(event);
}

void RuleList::dropEvent(QDropEvent *event)
{
    // The session moves the rule, and the rows follow, so the view must not move any itself.
    if (event->source() == this) {
        const int gap =
            std::min(count(), (event->position().toPoint().y() - visualItemRect(item(0)).top() + ruleRowHeight / 2) /
                                  ruleRowHeight);
        m_session.moveChosen(gap > m_session.chosenIndex() ? gap - 1 : gap);
    }
    event->ignore();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
}

} // namespace tw
