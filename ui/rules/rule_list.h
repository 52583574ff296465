#pragma once

#include <QListWidget>

namespace tw {

class RulesSession;

/// The rules, each with small pictures of its pattern and its pieces. Dragging reorders them.
class RuleList : public QListWidget {
    Q_OBJECT

public:
    explicit RuleList(RulesSession &session);

    /// Marks the rules that dress the cell under the pointer.
    void markRules(const QList<int> &indices);
    [[nodiscard]] const QList<int> &markedRules() const { return m_marked; }

signals:
    /// -1 once the pointer is on none.
    void pointedAt(int index);

protected:
    bool viewportEvent(QEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void follow();

    RulesSession &m_session;
    QList<int> m_marked;
    int m_pointed = -1;
};

} // namespace tw
