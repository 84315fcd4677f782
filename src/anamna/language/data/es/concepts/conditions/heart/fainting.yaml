vasovagal_syncope:
  name: Síncope vasovagal
  common: Desmayo común
  hint: Acuéstese con las piernas en alto cuando sienta que se desmaya, y consulte tras un primer desmayo.
carotid_sinus_syndrome:
  name: Síndrome del seno carotídeo
  hint: Evite los cuellos apretados, no conduzca y hágase un electrocardiograma en menos de un día.
