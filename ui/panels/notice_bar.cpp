#include "ui/panels/notice_bar.h"

#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/out_of_memory.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace tw {
namespace {

// More would leave no room for the canvas; the others move up as these are closed.
constexpr int mostNoticeRows = 4;

std::pair<QColor, QString> colorAndIcon(Notice::Tone tone, const QPalette &palette)
{
    if (tone == Notice::Tone::Error)
        return {errorColor(palette), "error"};
    if (tone == Notice::Tone::Warning)
        return {QColor(0xF0A820), "warning"};
    return {palette.color(QPalette::Highlight), "info"};
}

} // namespace

NoticeBar::NoticeBar(QWidget *parent) : QWidget(parent)
{
    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(1);
}

void NoticeBar::setLists(const std::vector<NoticeList *> &lists)
{
    if (std::ranges::equal(lists, m_lists, {}, {}, &QPointer<NoticeList>::data))
        return;
    for (const QPointer<NoticeList> &list : m_lists) {
        if (list)
            list->disconnect(this);
    }
    m_lists.assign(lists.begin(), lists.end());
    for (NoticeList *list : lists)
        connect(list, &NoticeList::changed, this, &NoticeBar::rebuild);
    rebuild();
}

void NoticeBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        rebuild();
}

void NoticeBar::rebuild()
{
    while (const QLayoutItem *row = layout()->takeAt(0)) {
        row->widget()->hide();
        row->widget()->deleteLater();
        delete row;
    }
    for (const QPointer<NoticeList> &list : m_lists) {
        if (!list)
            continue;
        for (auto notice = list->all().rbegin(); notice != list->all().rend() && layout()->count() < mostNoticeRows;
             ++notice)
            layout()->addWidget(makeRow(*list, *notice));
    }
}

QWidget *NoticeBar::makeRow(NoticeList &list, const Notice &notice)
{
    auto *row = new QWidget;
    auto [tint, iconName] = colorAndIcon(notice.tone, palette());
    tint.setAlpha(56);
    QPalette colors;
    colors.setColor(QPalette::Window, tint);
    row->setPalette(colors);
    row->setAutoFillBackground(true);

    auto *icon = new QLabel;
    icon->setPixmap(themedIcon(iconName).pixmap(QSize(18, 18), devicePixelRatio()));
    QLabel *text = plainLabel(notice.text);
    text->setMinimumWidth(80);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->addWidget(icon);
    layout->addWidget(text, 1);

    const auto addButton = [&](QAbstractButton *button, const std::function<void()> &take) {
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QAbstractButton::clicked, &list, [&list, id = notice.id, take] {
            list.close(id);
            runWithinMemory(take);
        });
        layout->addWidget(button);
    };
    for (const Offer &offer : notice.offers)
        addButton(new QPushButton(plainCaption(offer.label)), offer.take);
    auto *close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setAutoRaise(true);
    close->setToolTip(Tr::tr("Dismiss"));
    close->setAccessibleName(Tr::tr("Dismiss"));
    addButton(close, [] {});
    return row;
}

} // namespace tw
