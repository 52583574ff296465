#pragma once

#include <QObject>

#include <functional>

namespace tw {

/// Has the actions' conditions asked whenever the answer could be seen or used: when the program falls idle, and
/// before a key, a click or a menu.
class ActionRefresher : public QObject {
public:
    explicit ActionRefresher(std::function<void()> refresh);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    std::function<void()> m_refresh;
};

} // namespace tw
