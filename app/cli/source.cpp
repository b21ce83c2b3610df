#include "app/cli/source.h"

#include "app/cli/output.h"
#include "model/compile/export.h"
#include "model/project/disk.h"
#include "model/project/encoding.h"
#include "runtime/base/names.h"
#include "runtime/rules/pack.h"

#include <QFileInfo>
#include <iostream>

namespace befall::cli {

tl::expected<std::shared_ptr<const Rules>, Findings> loadRules(const std::string& source) {
    if (const QFileInfo info(qs(source)); !info.isFile() || info.fileName() == qs(headFile)) {
        const auto project = openProject(qs(source));
        if (!project) return tl::unexpected(Findings{project.error()});
        const auto compiled = compile(*project);
        if (compiled->count(Severity::Error) > 0) return tl::unexpected(compiled->findings);
        return compiled->rules;
    }
    const auto bytes = readBytes(qs(source));
    if (!bytes) return tl::unexpected(Findings{bytes.error()});
    const LoadedPack pack = loadPack(toUtf8(*bytes));
    if (!pack.rules) return tl::unexpected(Findings{Finding::of(pack.error, source)});
    if (!pack.missingStandIns.empty())
        std::cerr << "This pack lacks its stand-in pools (" << printable(join(pack.missingStandIns, ", "))
                  << "), so it plays differently from the preview. Export with --with-stand-ins to keep them.\n";
    return pack.rules;
}

Result<void> writeBeside(const std::string& source, const std::string& path, std::string_view bytes) {
    const QFileInfo info(qs(source));
    if (info.isDir() || info.fileName() == qs(headFile))
        return writeOutside({info.isDir() ? info.filePath() : info.path(), {}}, qs(path), bytes);
    if (info == QFileInfo(qs(path)))
        return failure("unwritable", path, "That would replace the pack. Choose another place.");
    return writeBytes(qs(path), bytes);
}

} // namespace befall::cli
