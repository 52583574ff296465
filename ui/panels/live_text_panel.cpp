#include "ui/panels/live_text_panel.h"

#include "core/base/tr.h"
#include "ui/common/labels.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace tw {

LiveTextPanel::LiveTextPanel(const TextSource &source, Syntax syntax, QWidget *parent)
    : QWidget(parent),
      m_view(new LiveTextView(source, syntax)),
      m_findBar(new QWidget),
      m_needle(new QLineEdit),
      m_noMatch(hintLabel(Tr::tr("No match")))
{
    m_view->setAccessibleName(Tr::tr("Live text"));
    m_needle->setPlaceholderText(Tr::tr("Find"));
    m_needle->setAccessibleName(Tr::tr("Find"));
    m_needle->setToolTip(Tr::tr("Enter: next. Shift+Enter: previous. Esc: close."));
    m_noMatch->setWordWrap(false);
    auto *bar = new QHBoxLayout(m_findBar);
    bar->setContentsMargins(4, 4, 4, 4);
    bar->addWidget(m_needle);
    bar->addWidget(m_noMatch);
    m_noMatch->hide();
    m_findBar->hide();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_findBar);
    layout->addWidget(m_view);
    connect(m_view, &LiveTextView::findRequested, this, &LiveTextPanel::startFinding);
    connect(m_needle, &QLineEdit::textEdited, this, [this] { search(false, true); });
}

void LiveTextPanel::startFinding()
{
    m_findBar->show();
    m_needle->setFocus();
    m_needle->selectAll();
}

void LiveTextPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape) {
        m_view->setFocus();
        m_findBar->hide();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        search(event->modifiers().testFlag(Qt::ShiftModifier), false);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void LiveTextPanel::search(bool backwards, bool stay)
{
    m_noMatch->setVisible(!m_view->find(m_needle->text(), backwards, stay) && !m_needle->text().isEmpty());
}

} // namespace tw
