#pragma once

#include "core/project/overview/project_items.h"

#include <QHash>
#include <QPointer>
#include <QWidget>

#include <optional>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace tw {

class ProjectIndex;

/// Lists a project's levels, boards, tiles and legends, with a search field.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    ProjectPanel();

    /// `buttons` stand beside the search field, with one more for the menu of `makers`.
    void setActions(const QList<QAction *> &buttons, const QList<QAction *> &makers, const QList<QAction *> &forItem);
    /// Null with no project.
    void setIndex(ProjectIndex *index, const QString &folder);

    [[nodiscard]] std::optional<ProjectItem> current() const;
    /// It may not be listed yet. Emits nothing.
    void setCurrent(const QString &path);

signals:
    void chosen(const QString &path);
    void openRequested(const QString &path);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refill();
    void filter();

    QPointer<ProjectIndex> m_index;
    QString m_folder;
    QString m_currentPath;
    QHash<QString, QTreeWidgetItem *> m_rows;
    QLineEdit *m_search;
    QTreeWidget *m_tree;
    QLabel *m_empty;
};

/// "level", "board" and so on.
QString iconNameOf(ProjectItem::Kind kind);

} // namespace tw
