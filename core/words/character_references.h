#pragma once

#include <QString>

namespace tiescope {

/// Replaces the numeric and named character references of HTML, such as "&#233;" and "&amp;". Keeps unknown ones.
QString decodeCharacterReferences(const QString& text);

} // namespace tiescope
