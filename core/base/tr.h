#pragma once

#include <QCoreApplication>

namespace tw {

/// The one translation context, so that free functions can call Tr::tr() and equal texts are translated once.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tilewright)
};

} // namespace tw
