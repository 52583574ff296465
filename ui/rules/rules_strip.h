#pragma once

#include <QWidget>

class QAction;
class QComboBox;
class QScrollArea;

namespace tw {

class RuleList;
class RuleSheetView;
class RulesSession;

/// The rules editor under the canvas: the list, the chosen rule's pattern, and the sheet.
class RulesStrip : public QWidget {
public:
    /// `actions` become the buttons above the list.
    RulesStrip(RulesSession &session, const QList<QAction *> &actions, QAction *close);

    [[nodiscard]] RuleList &list() const { return *m_list; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void follow();

    RulesSession &m_session;
    RuleList *m_list;
    QComboBox *m_words;
    QComboBox *m_sides;
    RuleSheetView *m_sheet;
    QScrollArea *m_sheetArea;
    int m_shownRule = -1; ///< The one whose pieces the sheet was last scrolled to.
};

} // namespace tw
