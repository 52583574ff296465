#pragma once

#include <QIcon>
#include <QStringList>

#include <vector>

namespace tw {

struct FinderChoice {
    QString shown;
    QString aside; ///< At the right, such as a shortcut.
    QIcon icon;
    QStringList names; ///< A match in one of these comes before one in the rest of the text.
    QString alias;     ///< Searched as `shown` is, but not shown.
};

struct FinderWords {
    QString title;
    QString prompt;
    QString list;
    QString nothing;
};

/// Lets the user pick by typing part of a name. Returns the index of the choice, or -1.
int pickByName(QWidget *window, const FinderWords &words, std::vector<FinderChoice> choices);

} // namespace tw
