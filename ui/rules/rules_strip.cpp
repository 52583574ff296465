#include "ui/rules/rules_strip.h"

#include "core/base/tr.h"
#include "ui/rules/pattern_grid.h"
#include "ui/rules/rule_list.h"
#include "ui/rules/rule_painting.h"
#include "ui/rules/rule_sheet_view.h"
#include "ui/rules/rules_session.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QStyle>
#include <QToolButton>

#include <algorithm>

namespace tw {
namespace {

QToolButton *ruleStripButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    return button;
}

QBoxLayout *ruleStripColumn(const QString &title, const QList<QWidget *> &beside, QWidget *content)
{
    auto *head = new QHBoxLayout;
    head->setSpacing(0);
    head->addWidget(new QLabel(title));
    head->addStretch();
    for (QWidget *widget : beside)
        head->addWidget(widget);
    auto *column = new QVBoxLayout;
    column->setSpacing(3);
    column->addLayout(head);
    column->addWidget(content, 1);
    return column;
}

} // namespace

RulesStrip::RulesStrip(RulesSession &session, const QList<QAction *> &actions, QAction *close)
    : m_session(session),
      m_list(new RuleList(session)),
      m_words(new QComboBox),
      m_sides(new QComboBox),
      m_sheet(new RuleSheetView(session)),
      m_sheetArea(new QScrollArea)
{
    m_words->setAccessibleName(Tr::tr("What a click on the pattern asks for"));
    m_words->setToolTip(Tr::tr("Click a place of the pattern once to ask for this, and again to forbid it."));
    m_words->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sides->setAccessibleName(Tr::tr("Size of the pattern"));
    for (int side = 1; side <= largestPattern; side += 2)
        m_sides->addItem(QStringLiteral("%1×%1").arg(side));
    m_sheetArea->setWidget(m_sheet);
    m_sheetArea->installEventFilter(this);

    QList<QWidget *> buttons;
    for (QAction *action : actions)
        buttons << ruleStripButton(action);
    QBoxLayout *pattern = ruleStripColumn(Tr::tr("When"), {m_sides}, new PatternGrid(session));
    pattern->addWidget(m_words);
    auto *columns = new QHBoxLayout(this);
    columns->setContentsMargins(6, 4, 6, 4);
    columns->setSpacing(10);
    columns->addLayout(ruleStripColumn(Tr::tr("Rules"), buttons, m_list), 5);
    columns->addLayout(pattern, 3);
    columns->addLayout(ruleStripColumn(Tr::tr("Put one of"), {ruleStripButton(close)}, m_sheetArea), 6);

    connect(m_words, &QComboBox::activated, this,
            [this](int index) { m_session.setPlacedWord(m_session.words()[index].word); });
    connect(m_sides, &QComboBox::activated, this, [this](int index) {
        m_session.editChosen(Tr::tr("Resize a Pattern"),
                             [index](Rule &rule) { rule.when = rule.when.resized(2 * index + 1); });
    });
    connect(&session, &RulesSession::changed, this, &RulesStrip::follow);
    m_sheet->fitInto({});
    follow();
}

void RulesStrip::follow()
{
    m_words->clear();
    for (const RuleWord &word : m_session.words()) {
        QPixmap swatch(16, 16);
        QPainter painter(&swatch);
        paintRuleWord(painter, swatch.rect(), &word, palette());
        painter.end();
        m_words->addItem(swatch, word.label);
    }
    m_words->setCurrentIndex(static_cast<int>(&m_session.placedWord() - m_session.words().data()));
    const Rule *rule = m_session.chosen();
    m_sides->setEnabled(rule != nullptr);
    m_sides->setCurrentIndex(rule ? rule->when.radius() : 1);
    const RuleArt *art = m_session.art();
    if (art && std::exchange(m_shownRule, m_session.chosenIndex()) != m_session.chosenIndex() && rule &&
        !rule->put.empty() && !rule->put.front().empty()) {
        const QRect box = m_sheet->boxOf(std::min(rule->put.front().front(), art->sheet.count() - 1));
        m_sheetArea->ensureVisible(box.center().x(), box.center().y(), box.width(), box.height());
    }
}

bool RulesStrip::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        m_sheet->fitInto(m_sheetArea->size() - QSize(style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 4, 4));
    return false;
}

} // namespace tw
