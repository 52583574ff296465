#include "ui/shell/pages/command_finder.h"

#include "core/base/tr.h"

#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace tw {
namespace {

struct Candidate {
    QAction *action;
    QString name;
    QString path;
};

/// Lower is better; nothing if a word of the query is missing.
std::optional<int> rankOf(const Candidate &candidate, const QString &query)
{
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString &text) {
        return std::ranges::all_of(words,
                                   [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (!holdsAll(candidate.path))
        return std::nullopt;
    if (candidate.name.compare(query.trimmed(), Qt::CaseInsensitive) == 0)
        return 0;
    if (candidate.name.startsWith(query.trimmed(), Qt::CaseInsensitive))
        return 1;
    return holdsAll(candidate.name) ? 2 : 3;
}

class CommandFinder : public QDialog {
public:
    CommandFinder(QWidget *window, std::vector<Candidate> candidates)
        : QDialog(window), m_candidates(std::move(candidates)), m_query(new QLineEdit), m_list(new QTreeWidget)
    {
        setWindowTitle(Tr::tr("Find a Command"));
        m_query->setPlaceholderText(Tr::tr("Type part of a command's name"));
        m_query->setAccessibleName(windowTitle());
        m_list->setAccessibleName(Tr::tr("Commands"));
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(m_query);
        layout->addWidget(m_list);
        resize(560, 400);
        connect(m_query, &QLineEdit::textChanged, this, &CommandFinder::filter);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        filter({});
    }

    [[nodiscard]] QAction *chosen() const
    {
        const QTreeWidgetItem *item = m_list->currentItem();
        return item != nullptr ? item->data(0, Qt::UserRole).value<QAction *>() : nullptr;
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        const int key = event->key();
        const int step = key == Qt::Key_Down       ? 1
                         : key == Qt::Key_Up       ? -1
                         : key == Qt::Key_PageDown ? 10
                         : key == Qt::Key_PageUp   ? -10
                                                   : 0;
        if (chosen() != nullptr && step != 0) {
            const int row = m_list->indexOfTopLevelItem(m_list->currentItem()) + step;
            m_list->setCurrentItem(m_list->topLevelItem(std::clamp(row, 0, m_list->topLevelItemCount() - 1)));
        } else if (chosen() != nullptr && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
            accept();
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    void filter(const QString &query)
    {
        std::multimap<int, const Candidate *> ranked;
        for (const Candidate &candidate : m_candidates) {
            if (const std::optional<int> rank = rankOf(candidate, query))
                ranked.emplace(*rank, &candidate);
        }
        QPixmap noIcon(16, 16);
        noIcon.fill(Qt::transparent);
        m_list->clear();
        for (const auto &[rank, candidate] : ranked) {
            const QAction &action = *candidate->action;
            auto *item =
                new QTreeWidgetItem(m_list, {candidate->path, action.shortcut().toString(QKeySequence::NativeText)});
            item->setIcon(0, action.icon().isNull() ? noIcon : action.icon());
            item->setData(0, Qt::UserRole, QVariant::fromValue(candidate->action));
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
        if (ranked.empty())
            (new QTreeWidgetItem(m_list, {Tr::tr("No command matches.")}))->setFlags(Qt::NoItemFlags);
    }

    std::vector<Candidate> m_candidates;
    QLineEdit *m_query;
    QTreeWidget *m_list;
};

} // namespace

QAction *findCommand(QWidget *window, const std::vector<ActionSet::Entry> &commands, const QString &kindMenuTitle)
{
    std::vector<Candidate> candidates;
    for (const auto &[spec, action] : inMenuOrder(commands)) {
        if (action->isEnabled() && action->isVisible() && action->menu() == nullptr)
            candidates.push_back({action, plainName(spec.text), commandPath(spec, kindMenuTitle)});
    }
    CommandFinder finder(window, std::move(candidates));
    return finder.exec() == QDialog::Accepted ? finder.chosen() : nullptr;
}

QString commandPath(const ActionSpec &spec, const QString &kindMenuTitle)
{
    QStringList steps{plainName(menuTitle(spec.menu, kindMenuTitle)), plainName(spec.submenu), plainName(spec.text)};
    steps.removeAll(QString());
    return steps.join(" › ");
}

} // namespace tw
