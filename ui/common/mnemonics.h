#pragma once

#include <QList>

class QAction;

namespace tw {

/// Gives each action of one menu whose mnemonic an earlier one has a letter that is still free, or none. Menus are put
/// together from many parts in several languages, so no author can know what is taken.
void separateMnemonics(const QList<QAction *> &actions);

} // namespace tw
