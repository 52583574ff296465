#pragma once

#include "ui/fields/type_draft.h"

#include <QDialog>

class QPushButton;
class QTreeWidget;

namespace tw {

class PropertyPanel;

/// The dialog in which a legend's types and their fields are added, described, renamed and removed.
class TypeEditor : public QDialog {
public:
    TypeEditor(QWidget *parent, TypeDraft &draft);

    /// Starts at a type, which is added if the legend does not describe it. True if the user accepts the draft.
    bool run(const QString &type);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Place {
        int type = -1;
        int field = -1;
    };

    [[nodiscard]] Properties properties();
    void showTree();
    void goTo(Place place, bool toName = false);
    void remove();
    void shift(int direction);

    TypeDraft &m_draft;
    QTreeWidget *m_tree;
    PropertyPanel *m_panel;
    QList<QPushButton *> m_needType;
    Place m_place;
    bool m_nameWantsFocus = false;
};

} // namespace tw
