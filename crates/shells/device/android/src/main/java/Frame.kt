package app.jogak.device

import android.view.ViewGroup
import android.view.WindowManager
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.appcompat.app.AppCompatActivity
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

/** Gives `false` if `src-ui/back.rs` had somewhere to go back to. */
private const val OFFER_BACK = "dispatchEvent(new Event('jogak-back', { cancelable: true }))"

/** What lies around the page in one activity: the system's bars, the keyboard and the back button. */
internal class Frame(val activity: AppCompatActivity) {
    private val content: ViewGroup = activity.findViewById(android.R.id.content)

    init {
        paint()
        keepClear()
        activity.onBackPressedDispatcher.addCallback(
            activity,
            object : OnBackPressedCallback(true) {
                override fun handleOnBackPressed() = goBack()
            },
        )
    }

    fun paint() = content.setBackgroundColor(activity.getColor(R.color.jogak_paper))

    fun keepAwake(on: Boolean) {
        content.keepScreenOn = on
    }

    /** Here and not in CSS, because a WebView before version 144 may tell the page none of these insets. */
    private fun keepClear() {
        // Before Android 11 the keyboard is reported only in this mode.
        @Suppress("DEPRECATION")
        activity.window.setSoftInputMode(WindowManager.LayoutParams.SOFT_INPUT_ADJUST_RESIZE)
        val kinds = WindowInsetsCompat.Type.systemBars() or
            WindowInsetsCompat.Type.displayCutout() or
            WindowInsetsCompat.Type.ime()
        ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
            val covered = insets.getInsets(kinds)
            view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
            // Or a newer WebView would keep clear a second time.
            WindowInsetsCompat.Builder(insets).setInsets(kinds, Insets.NONE).build()
        }
        content.requestApplyInsets()
    }

    private fun goBack() {
        val page = content.getChildAt(0) as? WebView ?: return leave()
        page.evaluateJavascript(OFFER_BACK) { unhandled -> if (unhandled != "false") leave() }
    }

    /** Finishing the activity would end the process, and the next start would be a cold one. */
    private fun leave() {
        activity.moveTaskToBack(true)
    }
}
