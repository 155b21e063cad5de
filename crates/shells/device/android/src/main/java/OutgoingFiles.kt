package app.jogak.device

import android.content.ClipData
import android.content.Context
import android.content.Intent
import android.webkit.MimeTypeMap
import androidx.core.content.FileProvider
import java.io.File

/** Serves shared files to other apps. A manifest may name a class only once, and Tauri's names the base. */
class OutgoingFiles : FileProvider() {
    companion object {
        fun chooser(context: Context, file: File): Intent {
            val uri = FileProvider.getUriForFile(context, "${context.packageName}.outgoing", file)
            val send = Intent(Intent.ACTION_SEND)
                .setType(mimeType(file.name))
                .putExtra(Intent.EXTRA_STREAM, uri)
                .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)
            // The sheet itself may read only what is here.
            send.clipData = ClipData.newRawUri(file.name, uri)
            return Intent.createChooser(send, null)
        }
    }
}

/** With any other type, the save dialog would add a second extension to the name. */
internal fun mimeType(name: String): String =
    MimeTypeMap.getSingleton().getMimeTypeFromExtension(name.substringAfterLast('.')) ?: "application/octet-stream"
