#include "ui/shell/pages/shortcuts_page.h"

#include "core/base/tr.h"
#include "ui/common/labels.h"
#include "ui/shell/pages/command_finder.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace tw {
namespace {

bool areLiveTogether(const QStringList &first, const QStringList &second)
{
    return first.contains(QString()) || second.contains(QString()) ||
           std::ranges::any_of(first, [&](const QString &scope) { return second.contains(scope); });
}

/// Reports the first key at once, where QKeySequenceEdit waits a second for more.
class SingleKeyEdit : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty())
            emit editingFinished();
    }
};

} // namespace

ShortcutsPage::ShortcutsPage(std::vector<CommandScope> scopes)
    : m_scopes(std::move(scopes)),
      m_list(new QTreeWidget),
      m_keys(new SingleKeyEdit),
      m_note(hintLabel(Tr::tr("The commands of a level, board, tile or script are listed while one is open.")))
{
    collectRows();
    auto *search = new QLineEdit;
    search->setObjectName("shortcutSearch");
    search->setPlaceholderText(Tr::tr("Search commands and keys"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    m_list->setAccessibleName(Tr::tr("Commands"));
    m_list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Shortcut")});
    m_list->setRootIsDecorated(false);
    m_list->header()->resizeSection(0, 380);
    for (const Row &row : m_rows)
        m_list->addTopLevelItem(new QTreeWidgetItem({row.path}));
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_keys->setAccessibleName(Tr::tr("Shortcut"));

    auto *controls = new QHBoxLayout;
    controls->addWidget(m_keys, 1);
    const auto addButton = [&](const QString &text, const std::function<void()> &press) {
        auto *button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, press);
        controls->addWidget(button);
    };
    addButton(Tr::tr("Clear"), [this] { bind({}); });
    addButton(Tr::tr("Reset"), [this] { bind(currentRow()->spec.keys); });
    addButton(Tr::tr("Reset All"), [this] { resetAll(); });
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(m_list);
    layout->addLayout(controls);
    layout->addWidget(m_note);

    connect(m_list, &QTreeWidget::itemActivated, m_keys, [this] { m_keys->setFocus(); });
    connect(m_keys, &QKeySequenceEdit::editingFinished, this, [this] {
        if (const QKeySequence keys = m_keys->keySequence(); !keys.isEmpty()) {
            m_keys->clear();
            bind({keys});
            m_list->setFocus();
        }
    });
    connect(search, &QLineEdit::textChanged, this, [this](const QString &text) {
        for (int i = m_list->topLevelItemCount() - 1; i >= 0; --i) {
            QTreeWidgetItem *item = m_list->topLevelItem(i);
            item->setHidden(!(item->text(0) + ' ' + item->text(1)).contains(text, Qt::CaseInsensitive));
            if (!item->isHidden())
                m_list->setCurrentItem(item);
        }
    });
    showKeys();
}

void ShortcutsPage::collectRows()
{
    for (const CommandScope &scope : m_scopes) {
        for (const auto &[spec, action] : scope.commands->entries()) {
            if (action->menu() != nullptr)
                continue;
            auto row = std::ranges::find(m_rows, spec.id, [](const Row &each) { return each.spec.id; });
            if (row == m_rows.end())
                row = m_rows.insert(row, {spec, commandPath(spec, scope.kindMenuTitle)});
            row->scopes << scope.kindMenuTitle;
        }
    }
    std::ranges::sort(m_rows, {}, [](const Row &row) { return std::tie(row.spec.menu, row.path); });
}

const ShortcutsPage::Row *ShortcutsPage::currentRow() const
{
    return &m_rows[std::max(m_list->indexOfTopLevelItem(m_list->currentItem()), 0)];
}

void ShortcutsPage::bind(const QList<QKeySequence> &keys)
{
    const Row &chosen = *currentRow();
    for (const Row &other : m_rows) {
        QList<QKeySequence> kept = shortcutsOf(other.spec);
        if (&other != &chosen && areLiveTogether(chosen.scopes, other.scopes) &&
            kept.removeIf([&](const QKeySequence &each) { return keys.contains(each); }) > 0) {
            setShortcutsOf(other.spec, kept);
            m_note->setText(Tr::tr("That shortcut was taken from %1.").arg(other.path));
            m_note->setForegroundRole(QPalette::WindowText);
        }
    }
    setShortcutsOf(chosen.spec, keys);
    showKeys();
}

void ShortcutsPage::resetAll()
{
    resetAllShortcuts();
    showKeys();
}

void ShortcutsPage::showKeys()
{
    for (const CommandScope &scope : m_scopes)
        scope.commands->refreshShortcuts();
    for (int i = 0; i < m_list->topLevelItemCount(); ++i)
        m_list->topLevelItem(i)->setText(
            1, QKeySequence::listToString(shortcutsOf(m_rows[i].spec), QKeySequence::NativeText));
}

} // namespace tw
