#pragma once

#include "ui/document/notice.h"

#include <QPointer>
#include <QWidget>

namespace tw {

/// The bar above the canvas: a row for each notice of some lists.
class NoticeBar : public QWidget {
public:
    explicit NoticeBar(QWidget *parent = nullptr);

    void setLists(const std::vector<NoticeList *> &lists);

protected:
    void changeEvent(QEvent *event) override;

private:
    void rebuild();
    QWidget *makeRow(NoticeList &list, const Notice &notice);

    std::vector<QPointer<NoticeList>> m_lists;
};

} // namespace tw
