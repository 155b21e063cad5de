package app.jogak.device

import android.content.ContentResolver
import android.net.Uri
import android.provider.DocumentsContract
import android.provider.OpenableColumns
import java.io.File
import java.io.IOException

/** Files that other apps serve. No method is for the main thread. */
internal class Documents(private val resolver: ContentResolver) {
    fun describe(uri: Uri): Map<String, Any?> {
        val rows = resolver.query(uri, arrayOf(OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE), null, null, null)
        return rows?.use { row ->
            if (!row.moveToFirst()) return emptyMap()
            val column = { name: String -> row.getColumnIndex(name).takeIf { it >= 0 && !row.isNull(it) } }
            mapOf(
                "name" to column(OpenableColumns.DISPLAY_NAME)?.let { row.getString(it) }?.takeIf { it.isNotEmpty() },
                "size" to column(OpenableColumns.SIZE)?.let { row.getLong(it) }?.takeIf { it >= 0 },
            )
        } ?: emptyMap()
    }

    /** Gives a descriptor for Rust to read and close. */
    fun open(uri: Uri): Int {
        val file = resolver.openAssetFileDescriptor(uri, "r") ?: throw IOException("its app gave no file")
        return file.parcelFileDescriptor.detachFd()
    }

    /** Not through a detached descriptor: a cloud app keeps nothing until it is told of the close. */
    fun copy(file: File, target: Uri) {
        file.inputStream().use { input ->
            val output = resolver.openOutputStream(target, "wt") ?: throw IOException("its app gave no file")
            output.use { input.copyTo(it) }
        }
    }

    fun delete(uri: Uri) {
        DocumentsContract.deleteDocument(resolver, uri)
    }
}
