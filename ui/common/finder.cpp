#include "ui/common/finder.h"

#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <map>
#include <optional>

namespace tw {
namespace {

/// Lower is better; nothing if a word of the query is missing.
std::optional<int> rankOf(const FinderChoice &candidate, const QString &query)
{
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString &text) {
        return std::ranges::all_of(words,
                                   [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (!holdsAll(candidate.shown) && !holdsAll(candidate.alias))
        return std::nullopt;
    if (candidate.names.contains(query.trimmed(), Qt::CaseInsensitive))
        return 0;
    const auto starts = [&](const QString &name) { return name.startsWith(query.trimmed(), Qt::CaseInsensitive); };
    if (std::ranges::any_of(candidate.names, starts))
        return 1;
    return std::ranges::any_of(candidate.names, holdsAll) ? 2 : 3;
}

class FinderDialog : public QDialog {
public:
    FinderDialog(QWidget *window, const FinderWords &words, std::vector<FinderChoice> candidates)
        : QDialog(window),
          m_candidates(std::move(candidates)),
          m_nothing(words.nothing),
          m_query(new QLineEdit),
          m_list(new QTreeWidget)
    {
        setWindowTitle(words.title);
        m_query->setPlaceholderText(words.prompt);
        m_query->setAccessibleName(windowTitle());
        m_list->setAccessibleName(words.list);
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
        connect(m_query, &QLineEdit::textChanged, this, &FinderDialog::filter);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        filter({});
    }

    [[nodiscard]] int chosen() const
    {
        const QTreeWidgetItem *item = m_list->currentItem();
        return item != nullptr ? item->data(0, Qt::UserRole).toInt() : -1;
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
        if (chosen() >= 0 && step != 0) {
            const int row = m_list->indexOfTopLevelItem(m_list->currentItem()) + step;
            m_list->setCurrentItem(m_list->topLevelItem(std::clamp(row, 0, m_list->topLevelItemCount() - 1)));
        } else if (chosen() >= 0 && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
            accept();
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    void filter(const QString &query)
    {
        std::multimap<int, const FinderChoice *> ranked;
        for (const FinderChoice &candidate : m_candidates) {
            if (const std::optional<int> rank = rankOf(candidate, query))
                ranked.emplace(*rank, &candidate);
        }
        QPixmap noIcon(16, 16);
        noIcon.fill(Qt::transparent);
        m_list->clear();
        for (const auto &[rank, candidate] : ranked) {
            auto *item = new QTreeWidgetItem(m_list, {candidate->shown, candidate->aside});
            item->setIcon(0, candidate->icon.isNull() ? noIcon : candidate->icon);
            item->setData(0, Qt::UserRole, static_cast<int>(candidate - m_candidates.data()));
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
        if (ranked.empty())
            (new QTreeWidgetItem(m_list, {m_nothing}))->setFlags(Qt::NoItemFlags);
    }

    std::vector<FinderChoice> m_candidates;
    QString m_nothing;
    QLineEdit *m_query;
    QTreeWidget *m_list;
};

} // namespace

int pickByName(QWidget *window, const FinderWords &words, std::vector<FinderChoice> choices)
{
    FinderDialog finder(window, words, std::move(choices));
    return finder.exec() == QDialog::Accepted ? finder.chosen() : -1;
}

} // namespace tw
