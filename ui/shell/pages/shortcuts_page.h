#pragma once

#include "ui/common/actions.h"

#include <QWidget>

class QKeySequenceEdit;
class QLabel;
class QTreeWidget;

namespace tw {

/// The commands of the shell or of one editor, whose keys are live at the same time.
struct CommandScope {
    ActionSet *commands;
    QString kindMenuTitle; ///< Empty for the shell, whose keys are live with every editor's.
};

/// Rebinds shortcuts. A change takes effect at once, and takes the keys from any command that would clash.
class ShortcutsPage : public QWidget {
public:
    explicit ShortcutsPage(std::vector<CommandScope> scopes);

private:
    struct Row {
        ActionSpec spec;
        QString path;
        QStringList scopes; ///< By their menu titles.
    };

    void collectRows();
    void bind(const QList<QKeySequence> &keys);
    void resetAll();
    void showKeys();
    [[nodiscard]] const Row *currentRow() const;

    std::vector<CommandScope> m_scopes;
    std::vector<Row> m_rows;
    QTreeWidget *m_list;
    QKeySequenceEdit *m_keys;
    QLabel *m_note;
};

} // namespace tw
