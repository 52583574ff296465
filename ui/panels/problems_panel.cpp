#include "ui/panels/problems_panel.h"

#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/out_of_memory.h"

#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>
#include <map>

namespace tw {
namespace {

// Laying out wrapped rows is slow, and nobody reads further.
constexpr int mostListedProblems = 500;

/// Lets long identifiers and paths wrap, with zero-width spaces.
QString withBreakChances(QString text)
{
    return text.replace('\\', "\\\u200B").replace('_', "_\u200B");
}

QString problemText(const Diagnostic &diagnostic, const QString &ownFile)
{
    if (diagnostic.file != ownFile)
        return describe(diagnostic);
    if (diagnostic.line > 0)
        return Tr::tr("Line %1: %2").arg(diagnostic.line).arg(diagnostic.message());
    return capitalized(diagnostic.message());
}

} // namespace

ProblemsPanel::ProblemsPanel(QWidget *parent)
    : QWidget(parent),
      m_list(new QListWidget),
      m_empty(hintLabel(Tr::tr("No problems found."))),
      m_fixes(new QVBoxLayout)
{
    m_list->setAccessibleName(Tr::tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setAlternatingRowColors(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(30);
    m_list->hide();
    m_empty->setAlignment(Qt::AlignCenter);
    m_fixes->setSpacing(2);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_list, 1);
    layout->addLayout(m_fixes);
    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemsPanel::showFixes);
    connect(m_list, &QListWidget::itemClicked, this, &ProblemsPanel::revealCurrent);
    connect(m_list, &QListWidget::itemActivated, this, &ProblemsPanel::revealCurrent);
}

void ProblemsPanel::setProblems(std::vector<Problem> problems, const QString &ownFile)
{
    m_problems = std::move(problems);
    const int listed = static_cast<int>(std::min<size_t>(m_problems.size(), mostListedProblems));
    {
        const QSignalBlocker quiet(m_list);
        while (m_list->count() > listed)
            delete m_list->takeItem(m_list->count() - 1);
        const std::map<Severity, const char *> iconNames{
            {Severity::Note, "info"}, {Severity::Warning, "warning"}, {Severity::Error, "error"}};
        std::map<Severity, QIcon> icons;
        for (const auto &[severity, name] : iconNames)
            icons[severity] = themedIcon(name);
        for (int row = 0; row < listed; ++row) {
            QListWidgetItem *item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
            const Diagnostic &diagnostic = m_problems[row].diagnostic;
            if (const QString text = withBreakChances(problemText(diagnostic, ownFile)); text != item->text()) {
                item->setText(text);
                item->setIcon(icons[diagnostic.severity]);
                item->setToolTip(plainToolTip(diagnostic.toString()));
            }
        }
        if (m_list->currentRow() < 0)
            m_list->setCurrentRow(0);
    }
    m_list->setVisible(listed > 0);
    m_empty->setVisible(listed == 0);
    showFixes();
}

void ProblemsPanel::revealCurrent()
{
    if (m_list->currentRow() < 0)
        return;
    // A copy, since showing another file replaces the list.
    const Problem problem = m_problems[m_list->currentRow()];
    if (problem.reveal)
        problem.reveal();
    else
        emit revealRequested(problem.diagnostic);
}

void ProblemsPanel::showFixes()
{
    const std::vector<Offer> fixes =
        m_list->currentRow() < 0 ? std::vector<Offer>() : m_problems[m_list->currentRow()].fixes;
    // Buttons are reused, so that a refresh between a press and its release loses no click.
    for (int i = 0; i < std::max<qsizetype>(m_fixes->count(), std::ssize(fixes)); ++i) {
        if (i == m_fixes->count()) {
            auto *added = new QPushButton;
            added->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(added, &QPushButton::clicked, this,
                    [this, i] { runWithinMemory(Offer(m_problems[m_list->currentRow()].fixes[i]).take); });
            m_fixes->addWidget(added);
        }
        auto *button = static_cast<QPushButton *>(m_fixes->itemAt(i)->widget());
        button->setVisible(i < std::ssize(fixes));
        button->setText(i < std::ssize(fixes) ? plainCaption(fixes[i].label) : QString());
    }
}

} // namespace tw
