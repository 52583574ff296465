#include "ui/common/mnemonics.h"

#include <QAction>
#include <QSet>

namespace tw {
namespace {

/// Of the letter after the mark; -1 if there is none.
qsizetype mnemonicPosition(const QString &text)
{
    const qsizetype mark = QString(text).replace("&&", "  ").indexOf('&');
    return mark >= 0 && mark + 1 < text.size() ? mark + 1 : -1;
}

QString withFreeMnemonic(QString text, QSet<QChar> &taken)
{
    const auto take = [&taken](QChar letter) {
        const bool isFree = letter.toLower() >= u'a' && letter.toLower() <= u'z' && !taken.contains(letter.toLower());
        if (isFree)
            taken << letter.toLower();
        return isFree;
    };
    const qsizetype position = mnemonicPosition(text);
    // Chinese puts the letter in brackets after the text.
    if (position >= 2 && text[position - 2] == '(' && text.mid(position + 1, 1) == ")") {
        for (char16_t letter = u'A'; letter <= u'Z'; ++letter) {
            if (take(letter))
                return text.replace(position, 1, letter);
        }
        return text.remove(position - 2, 4);
    }
    text.remove(position - 1, 1);
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (take(text[index]))
            return text.insert(index, '&');
    }
    return text;
}

} // namespace

void separateMnemonics(const QList<QAction *> &actions)
{
    QSet<QChar> taken;
    QList<QAction *> clashing;
    for (QAction *action : actions) {
        const QString text = action->text();
        const qsizetype position = mnemonicPosition(text);
        if (position >= 0 && taken.contains(text[position].toLower()))
            clashing << action;
        else if (position >= 0)
            taken << text[position].toLower();
    }
    for (QAction *action : std::as_const(clashing))
        action->setText(withFreeMnemonic(action->text(), taken));
}

} // namespace tw
