trapped_ear_water:
  name: Agua retenida en el conducto auditivo
  common: Oído tapado por agua
  hint: Incline ese oído hacia abajo y tire suavemente del lóbulo, sin meter hisopos.
dry_itchy_ear:
  name: Piel seca del conducto auditivo
  common: Oídos resecos con comezón
  hint: No meta hisopos ni dedos y evite que entre champú, y consulte si duelen o supuran.
simple_snoring:
  name: Ronquido primario
  common: Ronquido simple
  hint: Duerma de lado y evite el alcohol de noche, y consulte si hace pausas al respirar o tiene sueño de día.
ringing_after_noise:
  name: Desplazamiento temporal del umbral auditivo
  common: Zumbido de oídos tras un ruido fuerte
  hint: Descanse del ruido dos días, y consulte en un día si oye menos.
