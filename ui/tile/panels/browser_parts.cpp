#include "ui/tile/panels/browser_parts.h"

#include "ui/common/icons.h"

#include <QAction>
#include <QLineEdit>

#include <algorithm>
#include <utility>

namespace tw {

BrowserSplit::BrowserSplit(QWidget *folders, QWidget *thumbnails) : QSplitter(Qt::Vertical)
{
    folders->setMinimumSize(80, 72);
    addWidget(folders);
    addWidget(thumbnails);
    setStretchFactor(1, 1);
    setCollapsible(1, false);
}

void BrowserSplit::resizeEvent(QResizeEvent *event)
{
    constexpr int wide = 560;
    constexpr int folderWidth = 240;
    QSplitter::resizeEvent(event);
    const Qt::Orientation wanted = width() >= wide ? Qt::Horizontal : Qt::Vertical;
    if (std::exchange(m_isSized, true) && wanted == orientation())
        return;
    setOrientation(wanted);
    const int all = wanted == Qt::Horizontal ? width() : height();
    const int folders = wanted == Qt::Horizontal ? std::min(folderWidth, all / 3) : all * 3 / 10;
    setSizes({folders, all - folders});
}

QLineEdit *makeSearchField(const QString &objectName, const QString &hint)
{
    auto *field = new QLineEdit;
    field->setObjectName(objectName);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setClearButtonEnabled(true);
    field->addAction(themedIcon("search"), QLineEdit::LeadingPosition)->setText(hint);
    return field;
}

void addContextSection(const QList<QWidget *> &views, const QList<QAction *> &section)
{
    for (QWidget *view : views) {
        view->setContextMenuPolicy(Qt::ActionsContextMenu);
        view->addAction(QString())->setSeparator(true);
        view->addActions(section);
    }
}

SearchWords::SearchWords(const QLineEdit &field)
    : m_words(field.text().replace('/', ' ').replace('\\', ' ').split(' ', Qt::SkipEmptyParts))
{
}

bool SearchWords::areIn(QStringView text) const
{
    return std::ranges::all_of(m_words,
                               [text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace tw
